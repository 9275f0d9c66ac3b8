//! What a player, a browser and a disk may do.

use proptest::prelude::*;
use proptest::sample::select;

use crate::app::GameIntent::*;
use crate::app::LevelsIntent::*;
use crate::app::RecordsIntent::*;
use crate::app::brush::{Axis, Form, Tool};
use crate::app::{
    Adjustment, DaysIntent, Edit, Hand, Intent, LevelAction, MatchIntent, Page, Setting,
    ViewerIntent, tests::yes,
};
use crate::record::keys::Action;
use crate::record::skin::Skin;
use crate::rules::grid::{Cell, Direction};

#[derive(Clone, Debug)]
pub(super) enum Deed {
    Ask(Vec<Intent>),
    Wait(f64),
    Quit,
    Kill,
    /// The page is hidden, which gives it a frame, and is then started again.
    Reload,
    /// A minute passes, in which every write is seen by all.
    Linger,
    BackUp,
    /// Of the backups made so far, counted round.
    Restore(usize),
    /// Which of the next changes to the disk fail.
    Fail(u16),
}

fn any_intent() -> impl Strategy<Value = Intent> {
    use crate::app::JourneyIntent::*;
    use Intent::*;
    use Setting::{Blocks, Foods, Fullscreen, Planner, ReducedMotion, Skips, Theme, Volume, Wrap};
    let pages = [
        Page::Levels,
        Page::Endless,
        Page::Journey,
        Page::MorePuzzles,
        Page::Make,
        Page::More,
        Page::Versus,
        Page::Daily,
        Page::Records,
        Page::Skins,
        Page::Settings,
        Page::Keys,
        Page::Help,
        Page::Editor,
        Page::NewLevel,
        Page::LastGame,
        Page::FriendsGame,
        Page::Clip,
    ];
    let mut all = vec![
        Back,
        Quit,
        Close,
        LoseFocus,
        Pause,
        RestoreKeys,
        Share,
        Change(Setting::Gentle, Adjustment::More),
        GainFocus,
        Copy,
        Paste,
        CopyResult(jiff::civil::date(2027, 1, 1)),
        Continue,
        PutAway,
        ShowGames.into(),
        ShowScores.into(),
        Wear(Skin::Berry),
        Rebind(Action::Pause, "W".into()),
        Rebind(Action::Quit, "Enter".into()),
        Answer(crate::app::Response::Cancel),
        Answer(crate::app::Response::Otherwise),
    ];
    all.extend(pages.map(Open));
    all.extend(["", "3x4", "2x2", "Room", "classic", "???"].map(yes));
    for way in [Adjustment::Less, Adjustment::More] {
        let settings = [
            Setting::Mode,
            Setting::Speed,
            Planner,
            Skips,
            Blocks,
            Foods,
            Wrap,
            Theme,
            Volume,
            Fullscreen,
            ReducedMotion,
        ];
        all.extend(settings.map(|setting| Change(setting, way)));
    }
    for index in [0, 1, 11, 51, 82, 999] {
        all.extend(
            [
                LevelAction::More,
                LevelAction::Edit,
                LevelAction::Duplicate,
                LevelAction::Rename,
                LevelAction::Copy,
                LevelAction::Paste,
                LevelAction::Undo,
            ]
            .map(|action| Manage(index, action).into()),
        );
        all.push(Choose(index).into());
        all.extend([Visit(index), Visit(9), VisitNext, LookHome].map(Intent::from));
        let days = [DaysIntent::SelectDay, DaysIntent::PlayChallenge, DaysIntent::PlayPuzzle];
        all.extend(days.map(|intent| intent(index).into()));
        all.extend(
            [Watch, ShowTables, ContinueGame, DeleteGame].map(|intent| intent(index).into()),
        );
    }
    select(all)
}

fn any_in_game() -> impl Strategy<Value = Intent> {
    let mut all = vec![
        Proceed,
        ProceedOrPause,
        TogglePause,
        ToggleAutopilot,
        Step,
        ToggleLanes,
        Finish,
        Skip,
        AskCoach,
        Undo,
        Redo,
        NextLevel,
        NextGhost,
        Restart,
        Tap([0.0, 40.0]),
        Rewind(true),
        Rewind(false),
    ];
    for way in [Adjustment::Less, Adjustment::More] {
        all.extend([Speed(way), AutopilotSpeed(way)]);
    }
    select(all).prop_map(Intent::InGame)
}

fn any_in_match() -> impl Strategy<Value = Intent> {
    use MatchIntent::*;
    let mut all = vec![Proceed, ProceedOrPause, TogglePause, ToggleAutopilot, Restart];
    all.extend([
        ChangeSeat(0),
        ChangeSeat(3),
        SteerWith(Hand::Letters, Direction::Up),
        Tap([0.0, 40.0]),
    ]);
    all.extend([Adjustment::Less, Adjustment::More].map(Speed));
    select(all).prop_map(Intent::InMatch)
}

fn any_in_viewer() -> impl Strategy<Value = Intent> {
    use ViewerIntent::*;
    let mut all = vec![PlayOrPause, ToggleLanes];
    all.extend([false, true].map(|with_autopilot| TakeOver { with_autopilot }));
    all.extend([None, Some(-3.0), Some(0.5)].map(Scrub));
    all.extend([i64::MIN, -1, 1, i64::MAX].map(SeekBy));
    all.extend([Adjustment::Less, Adjustment::More].map(|way| [Jump(way), Speed(way)]).concat());
    select(all).prop_map(Intent::InViewer)
}

fn any_edit() -> impl Strategy<Value = Intent> {
    use Edit::*;
    let mut all = vec![
        Lift,
        CallOff,
        Undo,
        Redo,
        Surprise,
        Rename,
        Resize,
        ToggleWrap,
        TogglePuzzle,
        Save,
        SaveAs,
        Speed(Adjustment::Less),
    ];
    all.extend(
        [Tool::Wall, Tool::Block, Tool::Food, Tool::Snake, Tool::Portal, Tool::Key, Tool::Gate]
            .map(Pick),
    );
    all.extend(
        [Form::Pencil, Form::Line, Form::Rectangle, Form::SolidRectangle, Form::Fill].map(PickForm),
    );
    all.extend([Axis::LeftRight, Axis::TopBottom].map(ToggleMirror));
    all.extend(
        [false, true].into_iter().flat_map(|it| [Press { erases: it }, Try { with_autopilot: it }]),
    );
    all.extend(Direction::ALL.into_iter().flat_map(|way| [Move(way), Grow(way)]));
    all.extend([(0, 0), (2, 3), (900, 1)].map(|(x, y)| Point(Cell::new(x, y))));
    select(all).prop_map(Intent::Edit)
}

/// Chance alone would seldom get a meal eaten or a level saved, so some deeds are short errands.
pub(super) fn any_deed() -> impl Strategy<Value = Deed> {
    use Intent::{Back, Continue, Open, PutAway};
    let (right, edit) = (Steer(Direction::Right), Intent::Edit);
    let errands = vec![
        intents![right, right, TogglePause].to_vec(),
        intents![TogglePause, Restart].to_vec(),
        "RRDDLLUR"
            .chars()
            .filter_map(Direction::from_letter)
            .map(|way| Steer(way).into())
            .collect(),
        intents![Finish].to_vec(),
        intents![Back, Open(Page::Levels), Choose(1)].to_vec(),
        intents![Continue].to_vec(),
        intents![Back, Open(Page::Versus), MatchIntent::Proceed].to_vec(),
        intents![AskCoach, Proceed].to_vec(),
        intents![Rewind(true), Rewind(false)].to_vec(),
        intents![PutAway].to_vec(),
        intents![Back, Open(Page::Records), ContinueGame(1)].to_vec(),
        intents![Back, Open(Page::Records), DeleteGame(0), yes("")].to_vec(),
        intents![Open(Page::Editor), edit(Edit::Press { erases: false }), edit(Edit::Lift)]
            .to_vec(),
        intents![edit(Edit::SaveAs), yes("Room")].to_vec(),
        intents![edit(Edit::Rename), yes("Hall"), edit(Edit::Save)].to_vec(),
    ];
    let ask = |intent: Intent| Deed::Ask(vec![intent]);
    prop_oneof![
        2 => any_in_game().prop_map(ask),
        1 => any_in_match().prop_map(ask),
        7 => any_intent().prop_map(ask),
        1 => any_in_viewer().prop_map(ask),
        3 => any_edit().prop_map(ask),
        4 => select(&Direction::ALL[..]).prop_map(|way| Steer(way).into()).prop_map(ask),
        7 => select(errands).prop_map(Deed::Ask),
        3 => select(vec![0.0625, 1.0, 4.0]).prop_map(Deed::Wait),
        1 => Just(Deed::Quit),
        1 => Just(Deed::Kill),
        3 => Just(Deed::Reload),
        1 => Just(Deed::Linger),
        1 => Just(Deed::BackUp),
        1 => (0..4usize).prop_map(Deed::Restore),
        1 => any::<u16>().prop_map(Deed::Fail),
    ]
}
