//! The liar's furniture and family. Their full names start with `liar-`.

use icondata_core::IconData;
use icondata_mdi::*;

use crate::{Icon, circle, faces, pictures};

const TOP_KNOT: usize = 0;
const CURLS: usize = 5;
const LONG_HAIR: usize = 7;
const BRIMMED_HAT: usize = 8;
const TUFT: usize = 11;
const MOUSTACHE: &str = "M6.5 18.4Q8 14.4 12 15.6Q16 14.4 17.5 18.4Z";

pub(crate) fn icon(name: &str) -> Option<Icon> {
    let with = |face, more: &str| faces::icon(face).map(|f| Icon { fill: f.fill + more, ..f });
    match name {
        "mabel" => faces::icon(TOP_KNOT),
        "otto" => with(BRIMMED_HAT, MOUSTACHE),
        "rosa" => faces::icon(LONG_HAIR),
        "jasper" => faces::icon(CURLS),
        // A dummy.
        "pip" => with(TUFT, &circle(12.0, 18.0, 2.4)),
        _ => pictures::find(PICTURES, name),
    }
}

#[rustfmt::skip]
static PICTURES: &[(&str, &IconData)] = &[
    ("anvil", MdiAnvil), ("armchair", MdiSofaSingle), ("barbecue", MdiGrill), ("barrel", MdiBarrel),
    ("basket", MdiBasket), ("bath", MdiBathtub), ("bed", MdiBedKing),
    ("beehive", MdiBeehiveOutline), ("bench", MdiBenchBack), ("bicycle", MdiBicycle),
    ("boiler", MdiWaterBoiler), ("bookcase", MdiBookshelf), ("box", MdiPackageVariant),
    ("broom", MdiBroom), ("bunk-bed", MdiBunkBed), ("cabinet", MdiFileCabinet),
    ("cactus", MdiCactus), ("cello", MdiViolin), ("cheese", MdiCheese),
    ("chest-of-drawers", MdiDresser), ("clock", MdiClock), ("clothes-rail", MdiHanger),
    ("coat-rack", MdiCoatRack), ("cradle", MdiCradle), ("crate", MdiPackageVariantClosed),
    ("cupboard", MdiCupboard), ("desk", MdiDesk), ("dresser", MdiCupboard),
    ("dryer", MdiTumbleDryer), ("fireplace", MdiFireplace), ("fort", MdiCastle),
    ("fountain", MdiFountain), ("fridge", MdiFridge), ("globe", MdiGlobeModel),
    ("goldfish-bowl", MdiFishbowl), ("guitar", MdiGuitarAcoustic), ("hatbox", MdiHatFedora),
    ("ironing-board", MdiIronBoard), ("ladder", MdiLadder), ("lamp", MdiFloorLamp),
    ("low-person", MdiHumanChild), ("low-thing", MdiCubeOutline), ("mirror", MdiMirror),
    ("mop", MdiBroom), ("mower", MdiMower), ("oven", MdiStove), ("pail", MdiPail),
    ("paint-pot", MdiFormatColorFill), ("palm", MdiPalmTree), ("piano", MdiPiano),
    ("pram", MdiBabyCarriage), ("pump", MdiWaterPump), ("radio", MdiRadio),
    ("rocking-horse", MdiHorseVariant), ("rubber-duck", MdiDuck), ("sack", MdiSack),
    ("seed-tray", MdiSprout), ("shower", MdiShowerHead), ("sink", MdiFaucet), ("sledge", MdiSledding),
    ("sofa", MdiSofa), ("speaker", MdiSpeaker), ("staircase", MdiStairs), ("stool", MdiStool),
    ("suitcase", MdiBagSuitcase), ("table", MdiTableFurniture), ("tall-person", MdiHuman),
    ("tall-thing", MdiCube), ("teddy", MdiTeddyBear), ("telephone", MdiPhoneClassic),
    ("television", MdiTelevisionClassic), ("tool-rack", MdiTools), ("toolbox", MdiToolbox),
    ("train", MdiTrain), ("tree", MdiTree), ("trumpet", MdiTrumpet), ("trunk", MdiTreasureChest),
    ("tulip-bed", MdiFlowerTulip), ("umbrella-stand", MdiUmbrellaClosed), ("vine", MdiFruitGrapes),
    ("waffle", MdiDog), ("wardrobe", MdiWardrobe), ("washer", MdiWashingMachine),
    ("watering-can", MdiWateringCan), ("wine-rack", MdiBottleWine),
    ("workbench", MdiTableFurniture),
];
