//! Playing a day or a practice puzzle.

use axum::Json;
use axum::http::StatusCode;
use hapax_daily::levels::quickest_hand;
use hapax_daily::play::{Hint, HintType, Judgement, Tally};
use hapax_model::{Invalid, Look};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::extract::Body;
use super::problem::{Problem, Reply};
use super::seat::Seat;
use crate::ledger::Outcome;
use crate::store::Play;

/// The version of a saved board's form.
const BOARD_FORMAT: u32 = 1;

/// A play's score, and what it comes from.
#[derive(Serialize, JsonSchema)]
pub(super) struct Score {
    /// 100 to 1,000.
    score: u32,
    /// 250 for a perfect solve, or else 0.
    bonus: u32,
    /// Solved with no check, hint or wrong answer.
    perfect: bool,
    #[serde(flatten)]
    tally: Tally,
    /// From the start until the solve, or until now.
    seconds: u64,
}

impl Score {
    pub fn new(tally: Tally, seconds: u64) -> Self {
        Self {
            score: tally.score(),
            bonus: tally.bonus(),
            perfect: tally.is_perfect(),
            tally,
            seconds,
        }
    }
}

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Self {
        Self::new(outcome.tally, outcome.seconds)
    }
}

/// How a play stands.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Play")]
pub(super) struct PlayState {
    #[serde(flatten)]
    score: Score,
    started: bool,
    #[schemars(with = "Option<String>", extend("format" = "date-time"))]
    started_at: Option<Timestamp>,
    #[schemars(with = "Option<String>", extend("format" = "date-time"))]
    solved_at: Option<Timestamp>,
    /// How many times the board has been saved.
    revision: u32,
    #[schemars(with = "Option<Board>")]
    board: Option<Box<RawValue>>,
}

impl PlayState {
    fn new(Play { summary, revision, board, .. }: Play, now: Timestamp) -> Self {
        Self {
            score: Score::new(summary.tally, summary.seconds(now)),
            started: summary.started_at.is_some(),
            started_at: summary.started_at,
            solved_at: summary.solved_at,
            revision,
            board: board.and_then(|board| RawValue::from_string(board).ok()),
        }
    }
}

pub(super) async fn start(seat: Seat) -> Reply<Json<PlayState>> {
    Ok(Json(PlayState::new(seat.change(|play| play.clone()).await?, seat.now)))
}

pub(super) async fn state(seat: Seat) -> Reply<Json<PlayState>> {
    Ok(Json(PlayState::new(seat.play().await?, seat.now)))
}

/// A saved board. Fields beside these are kept as they were sent.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Board {
    /// The version of this form.
    #[serde(default = "board_format")]
    format: u32,
    /// The marks, as for a check.
    #[schemars(with = "Vec<Value>")]
    marks: Value,
    #[serde(flatten)]
    others: Look,
}

fn board_format() -> u32 {
    BOARD_FORMAT
}

/// A board to save. It may also be sent under `board`, as a play gives it.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Progress {
    /// The revision that this board was built on. If another has been saved since, this one is not.
    revision: Option<u32>,
    #[serde(flatten)]
    #[schemars(with = "Board")]
    fields: Look,
}

/// Whether a board was saved, and the play as it now stands.
#[derive(Serialize, JsonSchema)]
pub(super) struct Saved {
    /// False if another tab or device saved first.
    saved: bool,
    #[serde(flatten)]
    play: PlayState,
}

pub(super) async fn progress(seat: Seat, Body(sent): Body<Progress>) -> Reply<Json<Saved>> {
    let Progress { revision, mut fields } = sent;
    let wrapped = if fields.contains_key("marks") { None } else { fields.remove("board") };
    let board: Board = serde_path_to_error::deserialize(wrapped.unwrap_or(fields.into()))
        .map_err(Problem::malformed)?;
    if board.format != BOARD_FORMAT {
        let cause =
            format!("this site keeps boards of format {BOARD_FORMAT}, not {}", board.format);
        return Err(Invalid::new(cause).into());
    }
    seat.sheet.guide().await?.validate(&board.marks)?;
    let board = Some(serde_json::to_string(&board).map_err(Problem::malformed)?);
    let save = move |play: &mut Play| {
        if play.board != board && revision.is_none_or(|revision| revision == play.revision) {
            play.board.clone_from(&board);
            play.revision = play.revision.saturating_add(1);
        }
        (play.board == board, play.clone())
    };
    let (saved, play) = seat.change(save).await?;
    Ok(Json(Saved { saved, play: PlayState::new(play, seat.now) }))
}

/// The player's board.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Marks {
    /// Grid: `{"a", "b", "same"}`. Liar: `{"person", "cleared"}`. Path: the squares walked so far.
    /// Web and bridges: `{"line", "threads"}`, where 0 is a cross.
    #[schemars(with = "Vec<Value>")]
    marks: Value,
}

/// The result of a check.
#[derive(Serialize, JsonSchema)]
pub(super) struct Checked {
    /// Every wrong mark, as it was sent.
    wrong: Vec<Value>,
    #[serde(flatten)]
    score: Score,
}

pub(super) async fn check(seat: Seat, Body(Marks { marks }): Body<Marks>) -> Reply<Json<Checked>> {
    let wrong = seat.sheet.guide().await?.check(&marks)?;
    let outcome = seat.charge(("check", &marks), |play| play.summary.tally.checks += 1).await?;
    Ok(Json(Checked { wrong, score: outcome.into() }))
}

/// A hint, and the score after it.
#[derive(Serialize, JsonSchema)]
pub(super) struct Hinted {
    #[serde(flatten)]
    hint: Hint,
    #[serde(flatten)]
    score: Score,
}

pub(super) async fn hint(seat: Seat, Body(Marks { marks }): Body<Marks>) -> Reply<Json<Hinted>> {
    let hint = seat.sheet.guide().await?.hint(&marks)?;
    let taken = u32::from(hint.r#type != HintType::Done);
    let outcome =
        seat.charge(("hint", &marks), move |play| play.summary.tally.hints += taken).await?;
    Ok(Json(Hinted { hint, score: outcome.into() }))
}

/// An answer to judge.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Attempt {
    /// In the kind's answer form.
    #[schemars(with = "hapax_model::Answer")]
    attempt: Value,
}

/// The judgement of an attempt.
#[derive(Serialize, JsonSchema)]
pub(super) struct Judged {
    correct: bool,
    /// An attempt that is not complete costs nothing.
    complete: bool,
    /// This wrong answer was given before, and is not charged again.
    repeated: bool,
    #[serde(flatten)]
    score: Score,
}

pub(super) async fn answer(
    seat: Seat,
    Body(Attempt { attempt }): Body<Attempt>,
) -> Reply<Json<Judged>> {
    let (guide, now) = (seat.sheet.guide().await?, seat.now);
    let judgement = guide.judge(&attempt)?;
    let (correct, complete) = (judgement == Judgement::Correct, judgement != Judgement::Incomplete);
    let too_soon = now - quickest_hand(guide.moves());
    let note = move |play: &mut Play| {
        play.too_fast |= complete && play.summary.started_at > Some(too_soon);
        match judgement {
            Judgement::Correct => {
                (play.summary.solved_at, play.summary.tally.solved) = (Some(now), true)
            }
            Judgement::Wrong(hash) => {
                play.summary.tally.wrong_answers += u32::from(play.ledger.note_wrong_answer(hash));
            }
            Judgement::Incomplete => {}
        }
    };
    let outcome = seat.charge(("answer", &attempt), note).await?;
    let repeated = complete && !outcome.counted && !outcome.tally.solved;
    Ok(Json(Judged { correct, complete, repeated, score: outcome.into() }))
}

pub(super) async fn solution(seat: Seat) -> Reply<Json<Value>> {
    if !seat.play().await?.summary.tally.solved {
        return Err(Problem::new(
            StatusCode::FORBIDDEN,
            "the solution is shown once you have solved it",
        ));
    }
    Ok(Json(seat.sheet.guide().await?.solution()))
}
