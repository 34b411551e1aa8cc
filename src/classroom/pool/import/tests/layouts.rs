//! Which columns hold what.

use super::{answered, check, draft, fate};
use crate::input::tallies::Answer::{AsAbove, LeaveOut, No, Side, Yes};
use crate::input::tallies::{Obstacle, Role};

#[test]
fn a_plain_sheet_goes_straight_in_however_it_was_saved() {
    check(
        "dice",
        "straight 16/1020",
        &[
            "group,trials,successes|A,20,7|\"B, C\",1000,9",
            "\u{feff}Class 2, period 3\r|\r|SUCCESSES;Group;Trials (n)\r|7;A;20\r|;;\r|9;B, C;1 000\r|",
            "実験の記録\r班\t試行回数\t成功回数\t割合\rA\t２０回\t７\t35%\rB, C\t1,000\t9.0\t0.9%\r",
            "A\t20\t7|B, C\t1,000\t9|",
            "1,20,7|2,1000,9",
            "A 20 7|B 1000 9",
            "A、２０、７|B、１０００、９",
            "Results|\"A\", \"20\", \"7\"|\"B, C\", 1000, 9",
            "Date,5/12|Group,Games,Wins,Notes|A,20,7,total luck|B,1000,9,all",
            ",Number of games,Wins|A,20,7|,Wins,Games|B,9,1000",
            "Group,Games,Wins|A,20,7|Bob|C,,|Group,Games,Wins|B,1000,9",
        ],
    );
    check(
        "monty",
        "straight 3/10 7/10",
        &[
            "グループ,選択,回数,アタリ|1,変えない,10,3|1,Switch,10,7",
            "1,10,3,stay|1,10,7,switch",
            "Group,Stay or switch,Games,Wins|A,stick,10,3|A,SWAP,10,7|B,Stay,,|B,Switch,0,0",
        ],
    );
}

#[test]
fn one_arm_in_other_layouts_takes_one_press() {
    check(
        "dice",
        "press 5/40",
        &[
            "Timestamp,Email Address,Student number,Number of times you rolled,Number of times you won|5/12/2026 10:31:02,a@x.org,21,20,2|5/12/2026 10:31:09,b@x.org,25,20,3",
            "ID,開始時刻,完了時刻,メール,名前,合計点数,出席番号を入力,点数 - 出席番号,勝負した回数は？,勝った回数は？|1,5/12/26 10:30,5/12/26 10:31,anonymous,,0,21,0,20,2|2,5/12/26 10:30,5/12/26 10:31,anonymous,,0,25,0,20,3",
            "タイムスタンプ,年,組,番,氏名,20回中、何回勝ちましたか|2026/05/12 10:31,2,1,21,佐藤,2|2026/05/12 10:32,2,1,25,鈴木,3",
            "Name,Wins out of 20|Ann,2|Bob,3",
            "Each pair played 20 games|Pair,Wins|A,2|B,3",
            "Name,Score|Ann,2/20|Bob,3 of 20",
            "班,結果|1班,20回中2回|2班,3勝17敗",
            "Group,Wins,Ties,Losses|A,2,3,15|B,3,1,16",
            "班,勝ち,あいこ,負け,合計|1,2,3,15,20|2,3,1,16,20",
            "Group,W,L|A,2,18|B,3,17",
            "Group,My wins,Rival wins,Draws|A,2,15,3|B,3,16,1",
            "Group,Wins,Total|A,2,20|B,3,20",
            "Group,Games,Losses|A,20,18|B,20,17",
            "Group,Predicted wins,Games,Actual wins,Win rate|A,8,20,2,0.1|B,9,20,3,0.15",
            "Group,Members,Games,Wins,Longest winning streak|A,4,20,2,1|B,5,20,3,2",
            "Group,Round,Games,Wins|A,1,10,1|A,2,10,1|B,1,10,0|B,2,10,3",
            "Group,R1 games,R1 wins,R2 games,R2 wins,Total games,Total wins|A,10,1,10,1,20,2|B,10,0,10,3,20,3",
            "Group,Games 1,Games 2,Wins 1,Wins 2,Games,Wins|A,10,10,1,1,20,2|B,10,10,0,3,20,3",
            ",1回目,,2回目,,合計,|班,回数,勝ち,回数,勝ち,回数,勝ち|1班,10,1,10,1,20,2|2班,10,0,10,3,20,3",
            "Group,Games per round,Round 1,Round 2,Total|A,10,1,1,2|B,10,0,3,3",
            "Group,Games,Wins,,Total games,Total wins|A,20,2,,40,5|B,20,3",
            "Group,Games,Wins,,Class total,40|A,20,2,,Wins,5|B,20,3",
            "Group,Games,Wins,,Group,Games,Wins|A,10,1,,C,10,3|B,20,1,,Total,10,3|Total,30,2",
            "Group,A,B|Games,20,20|Wins,2,3",
            "実験の結果|班,1,2,合計|投げた回数,20,20,40|勝った回数,2,3,5|相対度数,0.1,0.15,0.125",
            "班,試行回数,勝ち,累計回数,累計勝ち|1,20,2,20,2|2,20,3,40,5",
            "Cumulative games,Cumulative wins|10,1|20,3|30,3|40,5",
            "Gruppe;Spiele;Siege|A;20;2|B;20;3",
            "Nr,Gruppe,Siege,Niederlagen|1,A,2,18|2,B,3,17",
            "20,2|20,3",
            "21,20,2|25,20,3",
            "A,2,18|B,3,17",
            "A,20,2,18|B,20,3,17",
            "No.,Plays,Hits,Misses|21,20,2,18|25,20,3,17",
            "2-A|Team,Played,Won|Red,20,2||2-B|Team,Played,Won|Red,20,3",
            "Name,Result code|Ann,K1-60DBS-QG65F-ZZGZ7||Group,Games,Wins|A,20,2|B,20,3",
        ],
    );
}

#[test]
fn single_games_are_added_up() {
    check(
        "dice",
        "press 2/4",
        &[
            "Game,My roll,Their roll,Result|1,5,4,Win|2,3,9,Lose|3,4,4,Tie|4,6,2,Win|Total,,,2",
            "回,結果|1,○|2,×|3,×|4,○",
            "回数,勝ち|1,1|2,0|3,0|4,1|合計,2",
            "Trial,Success|3,1|1,0|4,0|2,1",
            "Game,Lost?|1,No|2,Yes|3,Yes|4,No",
            "Game,Win,Lose|1,✓,|2,,✓|3,,✓|4,✓,|Total,2,2",
            "Game,Win,Lose|1,1,|2,,1|3,,1|4,1,",
            "Name,Game 1,Game 2,Wins|Ann,W,L,1|Bob,L,W,1",
            "名前,1,2,3,4,計|佐藤,○,×,×,○,2",
            "Name,Won?|Ann,TRUE|Ann,FALSE|Bob,FALSE|Bob,TRUE",
            "Result|win|lose|lose|win",
            "win|lose|lose|win",
            "Game,1,2,3,4|Result,W,L,L,W",
        ],
    );
    check("ruin", "press 1/3", &["Game,Outcome|1,Ruined|2,Reached $6|3,Went broke", "回,破産|1,1|2,0|3,1"]);
    check(
        "monty",
        "press 1/2 2/3",
        &[
            "Timestamp,Did you switch doors?,Did you win the car?|10:01,No,No|10:02,No,Yes|10:03,Yes,Yes|10:04,Yes,Yes|10:05,Yes,No",
            "Game,Switched,Won|1,0,0|2,0,1|3,1,1|4,1,1|5,1,0",
            "ドアを変えましたか,結果|いいえ,ヤギ|いいえ,車|はい,車|はい,車|はい,ヤギ",
            "回,選択,結果|1,変えなかった,はずれ|2,変えなかった,当たり|3,変えた,当たり|4,変えた,当たり|5,変えた,はずれ",
            "Game,Stay,Switch|1,Goat,Car|2,Car,Car|3,,Goat",
            "Stay,Lose|Stay,Win|Switch,Win|Switch,Win|Switch,Lose",
            "Game,First door,Decision,Prize|1,2,I didn't switch,goat|2,1,I kept my door,car|3,3,I switched,car|4,1,I switched,car|5,2,I switched,goat",
        ],
    );
}

#[test]
fn stay_and_switch_are_told_apart_in_every_layout() {
    check(
        "monty",
        "press 7/20 13/20",
        &[
            "Group,Switch wins,Switch losses,Stay wins,Stay losses,Total games|A,7,3,3,7,20|B,6,4,4,6,20",
            "Group,Games,Wins (stay),Wins (switch)|A,10,3,7|B,10,4,6",
            "Group,Games,Stay wins,Games,Switch wins|A,10,3,10,7|B,10,4,10,6",
            "Group,Stayed,Won when staying,Switched,Won when switching|A,10,3,10,7|B,10,4,10,6",
            "Group,Games,Wins,No-switch games,No-switch wins,Switch games,Switch wins|A,20,10,10,3,10,7|B,20,10,10,4,10,6",
            "タイムスタンプ,班,変えなかった回数,変えずに当たった回数,変えた回数,変えて当たった回数|10:31,1,10,3,10,7|10:32,2,10,4,10,6",
            "班,変えない,,変える,|,当たり,はずれ,当たり,はずれ|1,3,7,7,3|2,4,6,6,4|合計,7,13,13,7",
            ",Games,,Wins,|Group,Stay,Switch,Stay,Switch|A,10,10,3,7|B,10,10,4,6",
            "Monty Hall, period 2|,Switch,,,Stay,,|Team,Games,Wins,%,Games,Wins,%|A,10,7,70%,10,3,30%|B,10,6,60%,10,4,40%",
            "Stay,,,,Switch|Group,Games,Wins,,Group,Games,Wins|A,10,3,,A,10,7|B,10,4,,B,10,6",
            "Group,Stay,Switch|A,3/10,7/10|B,4/10,6/10",
            "Group,Stay (out of 10),Switch (out of 10)|A,3,7|B,4,6",
            ",Win,Lose|Stay,7,13|Switch,13,7|Total,20,20",
            ",Stay,Switch,Total|Wins,7,13,20|Games,20,20,40",
            "Group,Games,Wins|Stay|A,10,3|B,10,4|Switch|A,10,7|B,10,6",
            "【変えない場合】|班,回数,当たり|1,10,3|2,10,4|小計,20,7||【変える場合】|班,回数,当たり|1,10,7|2,10,6|小計,20,13",
            "Choice,Group,Games,Wins|Stay,A,10,3|,B,10,4|Switch,A,10,7|,B,10,6",
            "Group,Which do you think is better?,What did you do?,Games,Wins|A,Switch,Stay,20,7|B,Stay,Switch,20,13",
            "Group,Choice,Games,Wins|A,Stay,10,3|A,Switch,10,7|B,Stay,10,4|B,Switch,10,6||Summary|Choice,Games,Wins|Stay,20,7|Switch,20,13",
        ],
    );
}

#[test]
fn where_no_guess_is_safe_nothing_is_added() {
    check(
        "dice",
        "held",
        &[
            "Group,Wins|A,2|B,3",
            "Group,Games,Win %|A,20,10|B,20,15",
            "Group,Alpha,Beta|A,13,7|B,14,8",
            "Seat,Wins|21,2|25,3",
            "21,2|27,3",
            "Group,Games,A wins,B wins|X,20,2,15|Y,20,3,16",
            "Group,Wins,Losses,Other|A,2,15,3|B,3,16,1",
            "Group,Games,Wins,G2,W2|A,10,1,10,2|B,10,0,10,3",
            "Name,Wins|Ann,0|Bob,1|Cy,1",
            "Group,Games,Wins,Choice|A,10,3,Stay",
            "Group,Stay wins,Stay games,Switch wins,Switch games|A,3,10,7,10",
        ],
    );
}

#[test]
fn a_question_that_holds_a_sheet_back_can_be_answered_either_way() {
    for (lesson, text, answers, totals) in [
        ("monty", "Group,Games,Wins|A,10,7", &[Side(1)][..], "0/0 7/10"),
        ("monty", "Group,Games,Wins,Choice|A,10,3,Stay|B,10,7,swich|C,10,4,", &[Side(1), AsAbove], "3/10 11/20"),
        ("monty", "Stay|Group,Games,Wins|A,10,3|Random|A,10,5", &[LeaveOut], "3/10"),
        ("monty", "Group,Games,Stay wins,Switch wins|A,20,3,7", &[No], "3/10 7/10"),
        ("monty", "Group,Games,Stay wins,Switch wins|A,20,3,7", &[Yes], "3/20 7/20"),
        ("dice", "Game,Winner|1,Red|2,Blue|3,Blue", &[Side(0), Side(1)], "1/3"),
        ("dice", "Game,Won|1,x|2,|3,", &[Side(0), Side(1)], "1/3"),
        ("dice", "投げた回数,勝った回数|10,1|20,2|50,6", &[Yes], "6/50"),
        ("dice", "投げた回数,勝った回数|10,1|20,2|50,6", &[No], "9/80"),
        ("dice", "Group,Games,Wins,Choice|A,10,3,Stay", &[Yes], "3/10"),
    ] {
        let draft = draft(lesson, &text.replace('|', "\n"));
        assert_eq!(fate(&draft), "held", "{text}");
        assert_eq!(answered(&draft, answers), totals, "{text}");
    }
}

#[test]
fn the_teachers_columns_are_kept_for_the_same_headers() {
    let mut first = draft("dice", "Group,Alpha,Beta\nA,13,7\nB,14,8");
    assert_eq!(first.read(&first.plan).obstacles, [Obstacle::UndecidedColumn]);
    first.plan.columns[0][1].role = Some(Role::Failures);
    first.plan.columns[0][2].role = Some(Role::Successes);
    assert_eq!(first.plan.note(0), "1\ng f s");

    let mut next = draft("dice", "group;ALPHA;Beta\nC;9;2");
    assert_eq!(next.sheet.tables[0].signature(), first.sheet.tables[0].signature());
    assert!(!next.plan.recall(0, "2\ng f s") && !next.plan.recall(0, "1\ng f"));
    assert!(next.plan.recall(0, "1\ng f s"));
    assert_eq!(fate(&next), "press 2/11");
}

#[test]
fn a_cell_with_numbers_among_its_words_is_never_one_game() {
    check(
        "dice",
        "press 5/40",
        &[
            "A\twon 2 out of 20|B\t3 wins out of 20 games",
            "班,結果|1班,２０回中２回当たり|2班,20戦3勝",
            "名前,色,対戦成績|A,赤,2勝16敗2分|B,青,3勝17敗",
        ],
    );
    check("dice", "held", &["Name,Result|A,lost 18 out of 20|B,lost 17 out of 20", "Name,Result|A,won 2|B,won 3"]);
}

#[test]
fn rows_of_words_are_not_lost_as_titles() {
    let draft = draft("dice", "Name,Record\nA,won 2 lost 18\nB,won 3 lost 17\nC,won 4 lost 16\nD,3/20");
    assert_eq!(draft.sheet.tables[0].rows.len(), 4);
    check(
        "dice",
        "held",
        &["対決（大きい目が勝ち）|回,自分の目,相手の目|1,1,1|2,5,3|3,2,4|4,2,1", "A,1,1|B,5,3|C,2,4|D,1,6|E,3,2"],
    );
}

#[test]
fn each_choice_keeps_its_own_number_of_games() {
    check(
        "monty",
        "press 7/20 26/40",
        &[
            "Name,Stay wins (out of 10),Switch wins (out of 20)|A,3,14|B,4,12",
            "班,変えずに10回やって何回当たり？,変えて20回やって何回当たり？|1班,3,14|2班,4,12",
        ],
    );
    check(
        "monty",
        "held",
        &[
            "Play 10 games staying and 20 switching|Name,Stay wins,Switch wins|A,3,9|B,4,8",
            "Name,Stay wins (out of 10),Switch wins|A,3,9|B,4,8",
            "Stay: 10 games|Name,Wins|A,3|Switch: 20 games|Name,Wins|A,9",
        ],
    );
}

#[test]
fn a_number_of_times_is_of_games_only_if_it_speaks_of_playing() {
    check("ruin", "held", &["番号,10枚に届いた回数,0枚になった回数|1,3,6|2,3,4|3,1,7"]);
    check("ruin", "press 7/30", &["番号,10枚に届いた回数,0枚になった回数|1,3,7|2,3,7|3,1,9"]);
    check(
        "yahtzee",
        "press 3/53",
        &[
            "Name,How many turns did you take in total?,How many times did you get five of a kind?|A,29,3|B,24,0",
            "出席番号,ヤッツィーが出た回数,ヤッツィーが出なかった回数|1,1,28|2,2,22",
            "Table,Yahtzee,No Yahtzee|1,1,28|2,2,22",
            "班,成功（正の字）,成功数,ターン数|A,一,1,20|B,丅,2,10|C,なし,0,10|D,ゼロ,0,13",
        ],
    );
}

#[test]
fn a_result_beside_a_count_stands_for_that_many_games() {
    check(
        "ruin",
        "press 11/28",
        &[
            "Group,Outcome,Count|A,Went broke,12|A,Reached goal,6|B,Went broke,5|B,Reached goal,5",
            "結果,回数|達成,11|未達成,17|合計,28",
        ],
    );
    check("monty", "press 3/10 7/10", &["Choice,Result,Students|stay,car,3|stay,goat,7|switch,car,7|switch,goat,3"]);
    check("ruin", "held", &["Group,Outcome,Count|A,Went broke,12|A,Reached goal,6|B,Went broke,5"]);
}

#[test]
fn counts_within_a_game_are_not_games() {
    let log = "Bets won,Bets lost,Outcome|1,13,8,Reached goal|2,2,7,Bust|3,5,0,Reached goal";
    check("ruin", "press 2/3", &[&format!("Game,{log}")]);
    check("ruin", "held", &[&format!("Seat,{log}")]);
    check("yahtzee", "press 1/3", &["Turn,Rolls used,Most alike,Yahtzee?|1,3,2,N|2,2,5,Y|3,3,3,N"]);
    check("yahtzee", "held", &["Team,3 alike or fewer,4 alike,5 alike,Turns|A,18,8,4,30|B,16,8,6,30"]);
}

#[test]
fn every_column_of_a_series_is_read_alike() {
    let sheet = draft("dice", "名前,1回戦,2回戦,3回戦\nA,○,▼,○\nB,○,▼,▼\nC,○,○,▼");
    assert_eq!(answered(&sheet, &[Side(1)]), "5/9");
    check(
        "dice",
        "press 14/29",
        &[",Round 1,,,Round 2,,,Overall,,|Name,Won,Lost,Tied,Won,Lost,Tied,Won,Lost,Tied|A,6,3,2,8,5,5,14,8,7"],
    );
    check("monty", "press 6/15 8/15", &[",Won the car,,Got a goat,|Team,Stay,Switch,Stay,Switch|A,6,8,9,7"]);
}

#[test]
fn no_game_of_a_list_is_lost_to_what_stands_beside_it() {
    check(
        "ruin",
        "press 1/3",
        &[
            "went broke|Goal|broke",
            "Reached goal|no|yes|no",
            "回,結果|1,●|2,○|3,●",
            "Game,Reached goal,,,|1,FALSE,,Rate,33%|2,TRUE|3,FALSE",
        ],
    );
    check("monty", "press 1/1 2/3", &["Game,Stayed,Switched|1,,car|2,,goat|3,car,|4,,car"]);
    check("ruin", "held", &["番号,破産しましたか？（目標に届いた人は「いいえ」）|1,はい|2,いいえ|3,はい"]);
    check("yahtzee", "held", &["No.,振り直した回数,成功=1 失敗=0|1,0,1|2,2,1|3,1,0|4,2,1"]);
}

#[test]
fn a_follow_up_question_or_a_letter_is_for_the_choice_before_it() {
    check(
        "monty",
        "press 3/10 14/20",
        &[
            "Name,Games where you switched,How many of those did you win?,Games where you stayed,How many of those did you win?|A,20,14,10,3",
            "Name,Stay W,Stay L,Switch W,Switch L|A,3,7,14,6",
            "番号,変えなかったのは何回？,そのうち当たりは何回？,変えたのは何回？,そのうち当たりは何回？|7,10,3,20,14",
        ],
    );
}
