//! Shows each format whole, for made-up results with fixed times.

use std::time::Duration;

use expect_test::expect;
use harness::output::Failure;
use harness::solving::{
    Algorithm, Judged, KnownAnswer, KnownFrom, Parts, Request, Source, Verdict,
};
use harness::worker::Task;
use harness::{Description, Part};

use super::format::Format;
use super::results::Results;
use super::rows::{error_rows, step_rows};
use crate::run::{Attempt, DayRun, Measurement};
use crate::timing::{Sample, Timing, Versus};

/// A request for a made-up day. Its name does not start with `day`, so it is none of the user's.
fn request(name: &str, year: u16, day: u8, source: Source) -> Request {
    let mut description = Description::default();
    description.name = name.to_owned();
    description.year = year;
    description.day = day;
    description.title = "Sums | [Products]".to_owned();
    Request::new(&description, source, Parts::Both)
}

fn file(path: &str) -> Source {
    Source::File(path.into())
}

fn known(answer: &str, from: KnownFrom) -> KnownAnswer {
    KnownAnswer { answer: answer.to_owned(), from, place: "there".to_owned() }
}

/// An answer that took `micros`, judged by the example's answer if there is one.
fn attempt(task: Task, answer: &str, micros: u64, expected: Option<&str>) -> Attempt {
    let known = expected.map(|expected| known(expected, KnownFrom::Example));
    let verdict = known.map_or(Verdict::Unchecked, |known| known.judge(answer));
    let time = Duration::from_micros(micros);
    Attempt::new(task, Judged { answer: Some(answer.to_owned()), verdict, time })
}

fn without_answer(task: Task, verdict: Verdict) -> Attempt {
    Attempt::new(task, Judged { answer: None, verdict, time: Duration::ZERO })
}

/// A run whose parse took 2 µs.
fn parsed(request: &Request, parts: Vec<Attempt>) -> DayRun {
    let mut run = DayRun::new(request);
    run.parse = Some(Timing::once(Duration::from_micros(2)));
    run.parts = parts;
    run.peak_bytes = Some(5_000_000);
    run
}

/// The whole text of a report on `runs`, with its colours.
fn report(format: Format, measurement: Measurement, runs: Vec<DayRun>) -> String {
    let mut results = Results::new(measurement, runs.iter().map(|run| &run.request));
    let mut lines = format.header_lines(measurement);
    for run in runs {
        lines.extend(format.opening_lines(&run.request));
        for row in run.steps().flat_map(step_rows).chain(error_rows(&run)) {
            lines.extend(format.row_lines(&row, &run.request, &results));
        }
        lines.extend(format.closing_lines(&run, &results));
        results.finished.push(run);
    }
    lines.extend(format.footer_lines(&results));
    lines.join("\n") + "\n"
}

fn without_colours(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// A report on four days of two years, which between them have every verdict.
fn mixed_days(format: Format) -> String {
    let good = request("good", 2023, 1, file("good.txt"));
    let faulty = request("faulty", 2023, 2, Source::Stdin);
    let unparsed = request("unparsed", 2023, 3, file("unparsed.txt"));
    let begun = request("begun", 2022, 4, Source::Examples);
    let [one, two] = Part::BOTH.map(|part| move || Task::by_default(part));

    let good_parts =
        vec![attempt(one(), "436", 50, Some("436")), attempt(two(), "# #\n###", 120_000, None)];
    let faulty_parts = vec![
        attempt(one(), "8", 7, Some("9")),
        without_answer(two(), Verdict::Failed(Failure::new("no way out".into()))),
    ];
    let begun_parts = vec![
        attempt(one(), "a_long_answer_on_one_line", 900, None),
        without_answer(two(), Verdict::Unsolved { reason: "not yet".into() }),
    ];
    let mut unparsed = DayRun::new(&unparsed);
    unparsed.error = Some(Failure::new("unparsed.txt is empty".into()));
    let mut begun = parsed(&begun, begun_parts);
    begun.save_error = Some(Failure::new("the disk is full".into()));
    let runs = vec![parsed(&good, good_parts), parsed(&faulty, faulty_parts), unparsed, begun];
    without_colours(&report(format, Measurement::Once, runs))
}

/// A report on one day under `--compare`, whose alternatives agree, disagree and decline.
fn compared_day(format: Format) -> String {
    let request = request("compared", 2023, 1, Source::Examples);
    let task = |name| Task::new(Part::One, Algorithm::Alternative(name));
    let mut default = attempt(Task::by_default(Part::One), "8", 40, Some("8"));
    default.alternatives = vec![
        attempt(task("naive"), "8", 100, Some("8")),
        attempt(task("hasty"), "7", 10, Some("8")),
        without_answer(task("small"), Verdict::Unsolved { reason: "too large".into() }),
    ];
    without_colours(&report(format, Measurement::Once, vec![parsed(&request, vec![default])]))
}

/// A report on one day under `--versus`, whose steps are unchanged, faster and slower.
fn sampled_day(format: Format) -> String {
    let versus = |ratio: f64| Versus { ratio, low: 0.9 * ratio, high: 1.1 * ratio, margin: 1.03 };
    let sampled = |micros: u64, ratio: f64| {
        let samples = [micros - 1, micros, micros + 5].map(Duration::from_micros);
        Timing {
            versus: Some(versus(ratio)),
            ..Timing::from_samples(&samples.map(|cold| Sample { cold, warm: None }))
        }
    };
    let request = request("sampled", 2023, 1, file("sampled.txt"));
    let parts = Part::BOTH.map(|part| attempt(Task::by_default(part), "8", 1, None));
    let mut run = parsed(&request, parts.into());
    run.parse = Some(sampled(3, 1.0));
    run.parts[0].timing = Some(sampled(40, 1.823_456));
    run.parts[1].timing = Some(sampled(5000, 0.5));
    run.versus = Some(versus(0.51));
    without_colours(&report(format, Measurement::Versus, vec![run]))
}

#[test]
fn the_table_shows_every_verdict_and_ends_with_a_footer() {
    expect![[r#"
        2023 good: Sums | [Products] (good.txt)
          parse                               2.00 µs  ██▋
          part 1               436  correct   50.0 µs  █████▍
          part 2                    unchecked  120 ms  ████████████▏
            # #
            ###
          whole day                            120 ms  5 MiB

        2023 faulty: Sums | [Products] (standard input)
          parse                               2.00 µs  ██▋
          part 1                 8  wrong  expected 9 (there)
          part 2                    failed
            error: no way out
          whole day                           2.00 µs  leaves out 2 failed or wrong steps, 5 MiB

        2023 unparsed: Sums | [Products] (unparsed.txt)
          input                     failed
            error: unparsed.txt is empty

        2022 begun: Sums | [Products] (example)
          parse                               2.00 µs  ██▋
          part 1                    unchecked  900 µs  ███████▉
            a_long_answer_on_one_line
          part 2                    unsolved
          save                      failed
            error: the disk is full
          whole day                            902 µs  5 MiB

          total                                121 ms  leaves out 3 failed or wrong steps
          4 days: 1 correct, 2 unchecked, 1 unsolved, 1 wrong, 3 failed
          look at: faulty, unparsed, begun
          slowest                              120 ms   99.2%  good part 2
                                               900 µs    0.7%  begun part 1
                                              50.0 µs    0.0%  good part 1
    "#]]
    .assert_eq(&mixed_days(Format::Table));
}

#[test]
fn the_table_puts_alternatives_below_their_part_and_out_of_the_total() {
    expect![[r#"
        2023 compared: Sums | [Products] (example)
          parse                               2.00 µs  ██▋
          part 1                 8  correct   40.0 µs  █████▎
            naive                8  agrees     100 µs  2.50× the time
            hasty                7  disagrees  expected 8 (there)
            small                   skipped  too large
          whole day                           42.0 µs  5 MiB

          total                               42.0 µs
    "#]]
    .assert_eq(&compared_day(Format::Table));
}

#[test]
fn the_table_of_a_sampled_day_has_headings_and_ratios() {
    expect![[r#"
                                               median  minimum samples
        2023 sampled: Sums | [Products] (sampled.txt)
          parse                               3.00 µs  2.00 µs       3  no clear change (0.87–1.14)
          part 1                 8  unchecked 40.0 µs  39.0 µs       3  1.82× as fast (1.59–2.07)
          part 2                 8  unchecked 5.00 ms  5.00 ms       3  2.00× as slow (1.76–2.29)
          whole day                           5.04 ms                   1.96× as slow (1.73–2.25), 5 MiB

          total                               5.04 ms
    "#]].assert_eq(&sampled_day(Format::Table));
}

#[test]
fn the_table_of_one_day_on_several_inputs_names_the_inputs() {
    let first = request("twice", 2023, 1, file("first.txt"));
    let second = request("twice", 2023, 1, file("second.txt"));
    let part = |text| attempt(Task::by_default(Part::One), text, 30, Some("#.\n.#"));
    let runs = vec![parsed(&first, vec![part("#.\n.#")]), parsed(&second, vec![part("##\n.#")])];
    expect![[r#"
        2023 twice: Sums | [Products] (first.txt)
          parse                               2.00 µs  ██▋
          part 1                    correct   30.0 µs  █████
            #.
            .#
          whole day                           32.0 µs  5 MiB

        2023 twice: Sums | [Products] (second.txt)
          parse                               2.00 µs  ██▋
          part 1                    wrong
            ##
            .#
            expected (there)
            #.
            .#
          whole day                           2.00 µs  leaves out 1 failed or wrong step, 5 MiB

          total                               34.0 µs  leaves out 1 failed or wrong step
          2 inputs: 1 correct, 1 wrong
          look at: second.txt
          slowest                             30.0 µs   88.2%  first.txt part 1
                                              2.00 µs    5.9%  second.txt parse
                                              2.00 µs    5.9%  first.txt parse
    "#]]
    .assert_eq(&without_colours(&report(Format::Table, Measurement::Once, runs)));
}

#[test]
fn the_table_colours_a_label_but_not_its_padding() {
    let request = request("coloured", 2023, 1, Source::Examples);
    let parts =
        Part::BOTH.map(|part| attempt(Task::by_default(part), &part.to_string(), 1, Some("1")));
    let text = report(Format::Table, Measurement::Once, vec![parsed(&request, parts.into())]);
    expect![[r#"
        ␛[1m2023 coloured: Sums | [Products]␛[0m ␛[2m(example)␛[0m
          parse                               2.00 µs  ██▋
          part 1                 1  ␛[32mcorrect␛[0m   1.00 µs  ██
          part 2                 2  ␛[1m␛[31mwrong␛[0m  expected 1 (there)
        ␛[2m  whole day                           3.00 µs␛[0m  leaves out 1 failed or wrong step, 5 MiB

        ␛[1m  total                               3.00 µs␛[0m  leaves out 1 failed or wrong step
    "#]].assert_eq(&text.replace('\x1b', "␛"));
}

#[test]
fn markdown_shows_every_verdict_in_one_table() {
    expect![[r#"
        | Day | Input | Step | Answer | Verdict | Time |
        |---|---|---|--:|---|--:|
        | 2023 good: Sums \| \[Products\] | good.txt | parse |  |  | 2.00 µs |
        |  |  | part 1 | 436 | correct | 50.0 µs |
        |  |  | part 2 | # #<br>### | unchecked | 120 ms |
        | 2023 faulty: Sums \| \[Products\] | standard input | parse |  |  | 2.00 µs |
        |  |  | part 1 | 8 | wrong: expected 9 (there) |  |
        |  |  | part 2 |  | failed: error: no way out |  |
        | 2023 unparsed: Sums \| \[Products\] | unparsed.txt | input |  | failed: error: unparsed.txt is empty |  |
        | 2022 begun: Sums \| \[Products\] | example | parse |  |  | 2.00 µs |
        |  |  | part 1 | a\_long\_answer\_on\_one\_line | unchecked | 900 µs |
        |  |  | part 2 |  | unsolved |  |
        |  |  | save |  | failed: error: the disk is full |  |
        | Total |  |  |  | leaves out 3 failed or wrong steps | 121 ms |
    "#]].assert_eq(&mixed_days(Format::Markdown));
}

#[test]
fn markdown_has_a_row_for_each_alternative() {
    expect![[r#"
        | Day | Input | Step | Answer | Verdict | Time |
        |---|---|---|--:|---|--:|
        | 2023 compared: Sums \| \[Products\] | example | parse |  |  | 2.00 µs |
        |  |  | part 1 | 8 | correct | 40.0 µs |
        |  |  | naive | 8 | agrees: 2.50× the time | 100 µs |
        |  |  | hasty | 7 | disagrees: expected 8 (there) |  |
        |  |  | small |  | skipped: too large |  |
        | Total |  |  |  |  | 42.0 µs |
    "#]]
    .assert_eq(&compared_day(Format::Markdown));
}

#[test]
fn markdown_of_a_sampled_day_has_three_columns_of_figures() {
    expect![[r#"
        | Day | Input | Step | Answer | Verdict | Median | Minimum | Samples |
        |---|---|---|--:|---|--:|--:|--:|
        | 2023 sampled: Sums \| \[Products\] | sampled.txt | parse |  | no clear change (0.87–1.14) | 3.00 µs | 2.00 µs | 3 |
        |  |  | part 1 | 8 | unchecked: 1.82× as fast (1.59–2.07) | 40.0 µs | 39.0 µs | 3 |
        |  |  | part 2 | 8 | unchecked: 2.00× as slow (1.76–2.29) | 5.00 ms | 5.00 ms | 3 |
        | Total |  |  |  |  | 5.04 ms |  |  |
    "#]].assert_eq(&sampled_day(Format::Markdown));
}

#[test]
fn the_summary_has_a_total_for_each_year_and_no_answer() {
    expect![[r#"
        | Year | Day | Puzzle | Code | Parse | Part 1 | Part 2 | Total |
        |--:|--:|---|---|--:|--:|--:|--:|
        | 2023 | 1 | [Sums \| \[Products\]](https://adventofcode.com/2023/day/1) | [good](good) | 2.00 µs | 50.0 µs | 120 ms | 120 ms |
        | 2023 | 2 | [Sums \| \[Products\]](https://adventofcode.com/2023/day/2) | [faulty](faulty) |  | wrong | failed |  |
        | 2023 | 3 | [Sums \| \[Products\]](https://adventofcode.com/2023/day/3) | [unparsed](unparsed) | failed |  |  |  |
        | **2023** | | **Total** | | | | | **120 ms** ‡ |
        | 2022 | 4 | [Sums \| \[Products\]](https://adventofcode.com/2022/day/4) | [begun](begun) | 2.00 µs † | 900 µs † | unsolved | 902 µs † |
        | **2022** | | **Total** | | | | | **902 µs** † |

        † Timed on an example, not on a real input.

        ‡ Too low: it leaves out a step that failed or was wrong.
    "#]].assert_eq(&mixed_days(Format::Summary));
}

#[test]
fn json_has_a_line_for_each_day() {
    expect![[r##"
        {"name":"good","year":2023,"day":1,"title":"Sums | [Products]","input":"good.txt","parse":{"ns":2000,"samples":1},"parts":[{"part":1,"answer":"436","verdict":"correct","known_from":"example","ns":50000,"samples":1},{"part":2,"answer":"# #\n###","verdict":"unchecked","ns":120000000,"samples":1}],"peak_bytes":5000000}
        {"name":"faulty","year":2023,"day":2,"title":"Sums | [Products]","input":"-","parse":{"ns":2000,"samples":1},"parts":[{"part":1,"answer":"8","verdict":"wrong","known_from":"example","expected":"9","expected_in":"there"},{"part":2,"answer":"","verdict":"failed","error":"error: no way out"}],"peak_bytes":5000000}
        {"name":"unparsed","year":2023,"day":3,"title":"Sums | [Products]","input":"unparsed.txt","error":"error: unparsed.txt is empty"}
        {"name":"begun","year":2022,"day":4,"title":"Sums | [Products]","input":"example","parse":{"ns":2000,"samples":1},"parts":[{"part":1,"answer":"a_long_answer_on_one_line","verdict":"unchecked","ns":900000,"samples":1},{"part":2,"answer":"","verdict":"unsolved"}],"peak_bytes":5000000,"save_error":"error: the disk is full"}
    "##]].assert_eq(&mixed_days(Format::Json));
}

#[test]
fn json_puts_alternatives_inside_their_part() {
    expect![[r#"
        {"name":"compared","year":2023,"day":1,"title":"Sums | [Products]","input":"example","parse":{"ns":2000,"samples":1},"parts":[{"part":1,"answer":"8","verdict":"correct","known_from":"example","ns":40000,"samples":1,"alternatives":[{"name":"naive","answer":"8","known_from":"example","ns":100000,"samples":1},{"name":"hasty","answer":"7","known_from":"example","expected":"8","expected_in":"there"},{"name":"small","skipped":"too large"}]}],"peak_bytes":5000000}
    "#]].assert_eq(&compared_day(Format::Json));
}

#[test]
fn json_of_a_sampled_day_has_minimums_and_ratios() {
    expect![[r#"
        {"name":"sampled","year":2023,"day":1,"title":"Sums | [Products]","input":"sampled.txt","parse":{"ns":3000,"min_ns":2000,"first_ns":3000,"samples":3,"versus":{"ratio":1.0,"low":0.9,"high":1.1,"change":"unclear","margin":1.03}},"parts":[{"part":1,"answer":"8","verdict":"unchecked","ns":40000,"min_ns":39000,"first_ns":40000,"samples":3,"versus":{"ratio":1.823,"low":1.641,"high":2.006,"change":"faster","margin":1.03}},{"part":2,"answer":"8","verdict":"unchecked","ns":5000000,"min_ns":4999000,"first_ns":5000000,"samples":3,"versus":{"ratio":0.5,"low":0.45,"high":0.55,"change":"slower","margin":1.03}}],"peak_bytes":5000000,"versus":{"ratio":0.51,"low":0.459,"high":0.561,"change":"slower","margin":1.03}}
    "#]].assert_eq(&sampled_day(Format::Json));
}

#[test]
fn only_json_calls_a_saved_answer_correct_or_wrong() {
    let request = request("saved", 2023, 1, file("saved.txt"));
    let saved_day = |format| {
        let parts = Part::BOTH.map(|part| {
            let mut attempt = attempt(Task::by_default(part), &part.to_string(), 1, None);
            attempt.judged.verdict = known("1", KnownFrom::Saved).judge(&part.to_string());
            attempt
        });
        without_colours(&report(format, Measurement::Once, vec![parsed(&request, parts.into())]))
    };
    expect![[r#"
        2023 saved: Sums | [Products] (saved.txt)
          parse                               2.00 µs  ██▋
          part 1                 1  unchanged 1.00 µs  ██
          part 2                 2  changed   1.00 µs  was 1 (there)
          whole day                           4.00 µs  5 MiB

          total                               4.00 µs
        | Day | Input | Step | Answer | Verdict | Time |
        |---|---|---|--:|---|--:|
        | 2023 saved: Sums \| \[Products\] | saved.txt | parse |  |  | 2.00 µs |
        |  |  | part 1 | 1 | unchanged | 1.00 µs |
        |  |  | part 2 | 2 | changed: was 1 (there) | 1.00 µs |
        | Total |  |  |  |  | 4.00 µs |
        {"name":"saved","year":2023,"day":1,"title":"Sums | [Products]","input":"saved.txt","parse":{"ns":2000,"samples":1},"parts":[{"part":1,"answer":"1","verdict":"correct","known_from":"saved","ns":1000,"samples":1},{"part":2,"answer":"2","verdict":"wrong","known_from":"saved","expected":"1","expected_in":"there","ns":1000,"samples":1}],"peak_bytes":5000000}
    "#]]
        .assert_eq(&[Format::Table, Format::Markdown, Format::Json].map(saved_day).concat());
}

#[test]
fn every_format_shows_a_first_run_that_is_far_longer_than_its_repeats() {
    let cached = Sample { cold: Duration::from_micros(28), warm: Some(Duration::from_nanos(39)) };
    let cached_day = |format| {
        let parts = vec![attempt(Task::by_default(Part::One), "8", 1, None)];
        let mut run = parsed(&request("cached", 2023, 1, file("cached.txt")), parts);
        run.parts[0].timing = Some(Timing::from_samples(&[cached]));
        without_colours(&report(format, Measurement::Bench, vec![run]))
    };
    let formats = [Format::Table, Format::Markdown, Format::Summary, Format::Json];
    expect![[r#"
                                               median  minimum samples
        2023 cached: Sums | [Products] (cached.txt)
          parse                               2.00 µs  ██▋
          part 1                 8  unchecked   39 ns    39 ns       1  first run 28.0 µs
          whole day                           2.04 µs                   first run 30.0 µs, 5 MiB

          total                               2.04 µs                   first run 30.0 µs
        | Day | Input | Step | Answer | Verdict | Median | Minimum | Samples |
        |---|---|---|--:|---|--:|--:|--:|
        | 2023 cached: Sums \| \[Products\] | cached.txt | parse |  |  | 2.00 µs |  |  |
        |  |  | part 1 | 8 | unchecked: first run 28.0 µs | 39 ns | 39 ns | 1 |
        | Total |  |  |  | first run 30.0 µs | 2.04 µs |  |  |
        | Year | Day | Puzzle | Code | Parse | Part 1 | Part 2 | Total |
        |--:|--:|---|---|--:|--:|--:|--:|
        | 2023 | 1 | [Sums \| \[Products\]](https://adventofcode.com/2023/day/1) | [cached](cached) | 2.00 µs | 39 ns (first run 28.0 µs) |  | 2.04 µs (first run 30.0 µs) |
        | **2023** | | **Total** | | | | | **2.04 µs** (first run 30.0 µs) |
        {"name":"cached","year":2023,"day":1,"title":"Sums | [Products]","input":"cached.txt","parse":{"ns":2000,"samples":1},"parts":[{"part":1,"answer":"8","verdict":"unchecked","ns":39,"min_ns":39,"first_ns":28000,"samples":1}],"peak_bytes":5000000}
    "#]].assert_eq(&formats.map(cached_day).concat());
}

#[test]
fn the_summary_leaves_out_a_first_run_that_does_not_change_the_days_picture() {
    for (first_micros, other_part_micros) in [(15, 0), (50, 9000)] {
        let mut part1 = attempt(Task::by_default(Part::One), "8", 1, None);
        part1.timing.as_mut().unwrap().first = Duration::from_micros(first_micros);
        let part2 = attempt(Task::by_default(Part::Two), "9", other_part_micros, None);
        let run = parsed(&request("cold", 2023, 1, file("cold.txt")), vec![part1, part2]);
        let summary = report(Format::Summary, Measurement::Bench, vec![run]);
        assert!(!summary.contains("first run"), "{summary}");
    }
}
