//! Pictures of things, from Material Design Icons, under the words that scenes use for them.

use icondata_core::IconData;
use icondata_mdi::*;

use crate::Icon;

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    PICTURES.iter().map(|&(name, _)| name)
}

pub(crate) fn icon(name: &str) -> Option<Icon> {
    find(PICTURES, name)
}

pub(crate) fn find(pictures: &[(&str, &IconData)], name: &str) -> Option<Icon> {
    let (_, picture) = pictures.iter().find(|(known, _)| *known == name)?;
    // Each of these pictures is one element: <path d="…" />.
    let fill = picture.data.split('"').nth(1)?.to_owned();
    Some(Icon { fill, ..Icon::default() })
}

#[rustfmt::skip]
static PICTURES: &[(&str, &IconData)] = &[
    // Animals
    ("bat", MdiBat), ("bee", MdiBee), ("beetle", MdiBug), ("bird", MdiBird), ("bone", MdiBone),
    ("butterfly", MdiButterfly), ("cat", MdiCat), ("cow", MdiCow), ("dog", MdiDogSide),
    ("dolphin", MdiDolphin), ("donkey", MdiDonkey), ("duck", MdiDuck), ("elephant", MdiElephant),
    ("feather", MdiFeather), ("fish", MdiFish), ("goldfish", MdiFishbowl),
    ("horse", MdiHorseVariant), ("jellyfish", MdiJellyfish), ("kangaroo", MdiKangaroo),
    ("koala", MdiKoala), ("ladybird", MdiLadybug), ("mouse", MdiRodent), ("owl", MdiOwl),
    ("panda", MdiPanda), ("paw", MdiPaw), ("penguin", MdiPenguin), ("pig", MdiPigVariant),
    ("pony", MdiHorse), ("puppy", MdiDog), ("rabbit", MdiRabbit), ("shark", MdiShark),
    ("sheep", MdiSheep), ("snail", MdiSnail), ("snake", MdiSnake), ("spider", MdiSpider),
    ("tortoise", MdiTortoise), ("turkey", MdiTurkey), ("turtle", MdiTurtle),
    ("unicorn", MdiUnicorn),
    // Food and drink
    ("apple", MdiFoodApple), ("baguette", MdiBaguette), ("barley", MdiBarley),
    ("biscuit", MdiCookie), ("bottle", MdiBottleSodaClassic), ("bowl", MdiBowlMix),
    ("bread", MdiBreadSlice), ("burger", MdiHamburger), ("cake", MdiCakeVariant),
    ("carrot", MdiCarrot), ("cheese", MdiCheese), ("cherry", MdiFruitCherries),
    ("chilli", MdiChiliMild), ("chips", MdiFrenchFries), ("coffee", MdiCoffee), ("corn", MdiCorn),
    ("croissant", MdiFoodCroissant), ("cup", MdiCup), ("cupcake", MdiCupcake), ("egg", MdiEgg),
    ("fried-egg", MdiEggFried), ("grape", MdiFruitGrapes), ("ice-cream", MdiIceCream),
    ("ice-lolly", MdiIcePop), ("jar", MdiBottleTonic), ("leek", MdiLeek), ("lemon", MdiFruitCitrus),
    ("melon", MdiFruitWatermelon), ("muffin", MdiMuffin), ("mushroom", MdiMushroom),
    ("noodles", MdiNoodles), ("pasta", MdiPasta), ("peanut", MdiPeanut), ("pear", MdiFruitPear),
    ("pineapple", MdiFruitPineapple), ("pizza", MdiPizza), ("popcorn", MdiPopcorn),
    ("pretzel", MdiPretzel), ("pumpkin", MdiPumpkin), ("rice", MdiRice), ("sausage", MdiSausage),
    ("soup", MdiPotSteam), ("sweet", MdiCandy), ("taco", MdiTaco), ("tea", MdiTea),
    ("water", MdiCupWater),
    // Plants and places
    ("barn", MdiBarn), ("beach", MdiBeach), ("bench", MdiBenchBack), ("big-wheel", MdiFerrisWheel),
    ("bridge", MdiBridge), ("cabin", MdiCabinAFrame), ("cactus", MdiCactus), ("castle", MdiCastle),
    ("city", MdiCityVariant), ("clover", MdiClover), ("daisy", MdiFlower), ("factory", MdiFactory),
    ("fence", MdiFence), ("forest", MdiForest), ("fountain", MdiFountain), ("gate", MdiGate),
    ("grass", MdiGrass), ("greenhouse", MdiGreenhouse), ("house", MdiHome), ("island", MdiIsland),
    ("leaf", MdiLeaf), ("lighthouse", MdiLighthouse), ("lotus", MdiSpa), ("maple", MdiLeafMaple),
    ("mountain", MdiImageFilterHdr), ("museum", MdiBank), ("palm", MdiPalmTree), ("pier", MdiPier),
    ("pillar", MdiPillar), ("pine", MdiPineTree), ("poppy", MdiFlowerPoppy),
    ("pyramid", MdiPyramid), ("road", MdiRoadVariant), ("seedling", MdiSprout),
    ("seesaw", MdiSeesaw), ("shop", MdiStore), ("signpost", MdiSignDirection), ("slide", MdiSlide),
    ("stadium", MdiStadiumVariant), ("stairs", MdiStairs), ("tent", MdiTent),
    ("tower", MdiChessRook), ("tree", MdiTree), ("tulip", MdiFlowerTulip), ("tunnel", MdiTunnel),
    ("volcano", MdiVolcano), ("waterfall", MdiWaterfall), ("well", MdiWaterWell),
    ("windmill", MdiWindTurbine), ("yurt", MdiYurt),
    // Sky and weather
    ("aurora", MdiAurora), ("cloud", MdiCloud), ("comet", MdiMeteor), ("drop", MdiWater),
    ("fire", MdiFire), ("firework", MdiFirework), ("flying-saucer", MdiUfo), ("fog", MdiWeatherFog),
    ("galaxy", MdiWeatherHurricane), ("hail", MdiWeatherHail), ("lightning", MdiLightningBolt),
    ("moon", MdiMoonWaningCrescent), ("planet", MdiEarth), ("rain", MdiWeatherPouring),
    ("rainbow", MdiLooks), ("satellite", MdiSatelliteVariant), ("shooting-star", MdiStarShooting),
    ("snowflake", MdiSnowflake), ("snowman", MdiSnowman), ("space-station", MdiSpaceStation),
    ("star", MdiStar), ("sun", MdiWhiteBalanceSunny), ("sunset", MdiWeatherSunset),
    ("wave", MdiWaves), ("wind", MdiWeatherWindy),
    // Getting about
    ("balloon", MdiBalloon), ("bicycle", MdiBicycle), ("boat", MdiSailBoat), ("bus", MdiBusSide),
    ("cable-car", MdiGondola), ("car", MdiCarSide), ("caravan", MdiCaravan),
    ("digger", MdiExcavator), ("drone", MdiQuadcopter), ("ferry", MdiFerry),
    ("fire-engine", MdiFireTruck), ("helicopter", MdiHelicopter),
    ("hot-air-balloon", MdiAirballoon), ("ice-skate", MdiSkate), ("kayak", MdiKayaking),
    ("lorry", MdiTruck), ("moped", MdiMoped), ("parachute", MdiParachute), ("plane", MdiAirplane),
    ("rocket", MdiRocketLaunch), ("roller-skate", MdiRollerSkate), ("scooter", MdiScooter),
    ("skateboard", MdiSkateboard), ("ski", MdiSki), ("sledge", MdiSledding),
    ("snowmobile", MdiSnowmobile), ("snowshoe", MdiSnowshoeing), ("submarine", MdiSubmarine),
    ("taxi", MdiTaxi), ("tractor", MdiTractor), ("train", MdiTrain), ("tram", MdiTramSide),
    ("unicycle", MdiUnicycle), ("walk", MdiWalk), ("wheel", MdiTire),
    // Music, games and sport
    ("badminton", MdiBadminton), ("basketball", MdiBasketball), ("bell", MdiBell),
    ("boomerang", MdiBoomerang), ("bowling", MdiBowling), ("brick", MdiToyBrick),
    ("bugle", MdiBugle), ("cards", MdiCardsPlaying), ("chess", MdiChessKnight),
    ("cricket", MdiCricket), ("dancing", MdiDanceBallroom), ("dice", MdiDice5),
    ("film", MdiMovieOpen), ("football", MdiSoccer), ("golf", MdiGolfTee),
    ("guitar", MdiGuitarAcoustic), ("headphones", MdiHeadphones), ("hockey", MdiHockeySticks),
    ("jigsaw", MdiPuzzle), ("karate", MdiKarate), ("kite", MdiKite), ("masks", MdiDramaMasks),
    ("medal", MdiMedal), ("metronome", MdiMetronome), ("microphone", MdiMicrophoneVariant),
    ("music", MdiMusic), ("piano", MdiPiano), ("pinwheel", MdiPinwheel), ("radio", MdiRadio),
    ("record", MdiAlbum), ("robot", MdiRobot), ("rosette", MdiLicense), ("rowing", MdiRowing),
    ("rugby", MdiRugby), ("running", MdiRun), ("saxophone", MdiSaxophone),
    ("skipping", MdiJumpRope), ("surfing", MdiSurfing), ("swimming", MdiSwim),
    ("table-tennis", MdiTableTennis), ("target", MdiBullseyeArrow), ("teddy-bear", MdiTeddyBear),
    ("tennis", MdiTennis), ("ticket", MdiTicketConfirmation), ("triangle", MdiInstrumentTriangle),
    ("trophy", MdiTrophy), ("trumpet", MdiTrumpet), ("violin", MdiViolin),
    ("volleyball", MdiVolleyball), ("whistle", MdiWhistle),
    // Things to wear and carry
    ("backpack", MdiBagPersonal), ("barrel", MdiBarrel), ("basket", MdiBasket),
    ("bow-tie", MdiBowTie), ("briefcase", MdiBriefcase), ("chef-hat", MdiChefHat),
    ("chest", MdiTreasureChest), ("crown", MdiCrown), ("flippers", MdiDivingFlippers),
    ("gift", MdiGift), ("glasses", MdiGlasses), ("goggles", MdiSafetyGoggles),
    ("handbag", MdiPurse), ("hard-hat", MdiHardHat), ("hat", MdiHatFedora), ("mask", MdiDominoMask),
    ("moustache", MdiMustache), ("necklace", MdiNecklace), ("parcel", MdiPackageVariantClosed),
    ("ring", MdiRing), ("sack", MdiSack), ("shirt", MdiTshirtCrew), ("shoe", MdiShoeFormal),
    ("snorkel", MdiDivingSnorkel), ("suitcase", MdiBagSuitcase), ("sunglasses", MdiSunglasses),
    ("tie", MdiTie), ("trainer", MdiShoeSneaker), ("umbrella", MdiUmbrella), ("wallet", MdiWallet),
    ("watch", MdiWatch), ("wizard-hat", MdiWizardHat),
    // About the house
    ("alarm-clock", MdiAlarm), ("armchair", MdiSofaSingle), ("bath", MdiBathtub), ("bed", MdiBed),
    ("book", MdiBookOpenPageVariant), ("bookcase", MdiBookshelf), ("broom", MdiBroom),
    ("bucket", MdiPail), ("camera", MdiCamera), ("candle", MdiCandle), ("clock", MdiClock),
    ("cupboard", MdiCupboard), ("curtain", MdiCurtains), ("door", MdiDoor), ("envelope", MdiEmail),
    ("fan", MdiFan), ("fireplace", MdiFireplace), ("fridge", MdiFridge),
    ("hourglass", MdiTimerSand), ("iron", MdiIron), ("kettle", MdiKettle), ("key", MdiKeyVariant),
    ("lamp", MdiLamp), ("lantern", MdiCoachLampVariant), ("light-bulb", MdiLightbulbOn),
    ("mirror", MdiMirror), ("newspaper", MdiNewspaperVariant), ("notebook", MdiNotebook),
    ("padlock", MdiLock), ("paintbrush", MdiBrush), ("palette", MdiPalette),
    ("paperclip", MdiPaperclip), ("pen", MdiFountainPen), ("pencil", MdiPencil),
    ("phone", MdiCellphone), ("picture", MdiImageFrame), ("piggy-bank", MdiPiggyBank),
    ("postcard", MdiPanorama), ("rug", MdiRug), ("scissors", MdiContentCut),
    ("sofa", MdiSofa), ("spoon", MdiSilverwareSpoon), ("stamp", MdiPostageStamp),
    ("stool", MdiStool), ("table", MdiTableFurniture), ("telephone", MdiPhoneClassic),
    ("television", MdiTelevisionClassic), ("toaster", MdiToaster), ("toothbrush", MdiToothbrush),
    ("torch", MdiFlashlight), ("typewriter", MdiTypewriter), ("wardrobe", MdiWardrobe),
    ("washing-machine", MdiWashingMachine), ("window", MdiWindowClosedVariant),
    // Tools and instruments
    ("abacus", MdiAbacus), ("anchor", MdiAnchor), ("antenna", MdiRadioTower), ("atom", MdiAtom),
    ("battery", MdiBatteryHigh), ("binoculars", MdiBinoculars), ("campfire", MdiCampfire),
    ("cog", MdiCog), ("compass", MdiCompassRose), ("crystal-ball", MdiCrystalBall),
    ("first-aid", MdiMedicalBag), ("flask", MdiFlask), ("hammer", MdiHammer), ("hook", MdiHook),
    ("ladder", MdiLadder), ("laptop", MdiLaptop), ("lifebuoy", MdiLifebuoy), ("magnet", MdiMagnet),
    ("magnifier", MdiMagnify), ("map", MdiMap), ("microscope", MdiMicroscope),
    ("needle", MdiNeedle), ("oar", MdiOar), ("pickaxe", MdiPickaxe), ("pliers", MdiPliers),
    ("rake", MdiRake), ("rope", MdiLasso), ("ruler", MdiRuler), ("saw", MdiHandSaw),
    ("scales", MdiScaleBalance), ("screwdriver", MdiScrewdriver), ("ship-wheel", MdiShipWheel),
    ("solar-panel", MdiSolarPanel), ("spade", MdiShovel), ("spanner", MdiWrench),
    ("tape-measure", MdiTapeMeasure), ("telescope", MdiTelescope), ("thermometer", MdiThermometer),
    ("toolbox", MdiToolbox), ("walkie-talkie", MdiRadioHandheld), ("wand", MdiAutoFix),
    ("watering-can", MdiWateringCan), ("wheelbarrow", MdiWheelBarrow), ("windsock", MdiWindsock),
    // Signs and shapes
    ("alien", MdiAlien), ("circle", MdiCircle), ("coin", MdiCircleMultiple), ("cube", MdiCube),
    ("diamond", MdiRhombus), ("fingerprint", MdiFingerprint), ("flag", MdiFlag),
    ("footprint", MdiShoePrint), ("gem", MdiDiamondStone), ("ghost", MdiGhost), ("heart", MdiHeart),
    ("hexagon", MdiHexagon), ("horseshoe", MdiHorseshoe), ("pirate", MdiPirate),
    ("scroll", MdiScriptText), ("shield", MdiShield), ("sparkle", MdiCreation),
    ("square", MdiSquare), ("sword", MdiSword), ("wedge", MdiTriangle),
];
