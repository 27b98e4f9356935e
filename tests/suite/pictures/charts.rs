use hinkey::picture::{Chart, Panel, Series, chart};

use super::decode::{Image, png};

fn drawn(title: &str, values: Vec<f64>, panel: &Panel) -> Image {
    let panel = Panel { series: vec![Series { name: title.into(), values }], ..panel.clone() };
    png(&chart(&Chart { title: title.into(), panels: vec![panel] }))
}

#[test]
fn any_number_of_values_draws_something_of_its_own() {
    let wave = |count: u32| (0..count).map(|index| f64::from(index).sqrt().sin()).collect();
    let charts = [0, 1, 2, 251, 100_000].map(|count| drawn("Ann", wave(count), &Panel::default()));
    assert!(charts.windows(2).all(|pair| pair[0].differences(&pair[1], 24) > 100));
}

#[test]
fn one_spike_among_thousands_of_values_still_shows() {
    let panel = Panel { range: Some((0.0, 10.0)), ..Panel::default() };
    let mut spiked = vec![1.0; 50_000];
    spiked[12_345] = 9.0;
    assert!(drawn("", spiked, &panel).differences(&drawn("", vec![1.0; 50_000], &panel), 24) > 500);
}

#[test]
fn absurd_numbers_and_text_do_not_spoil_a_chart() {
    let absurd = [f64::NAN, f64::INFINITY, f64::MIN, f64::MAX, -0.0, 1e-300, 1e15, 1.0];
    let text = "𝓐\u{301}山\n\0".repeat(2_000);
    for (&a, &b) in absurd.iter().zip(absurd.iter().cycle().skip(1)) {
        for (range, above_below) in [(Some((a, b)), Some([text.clone(), String::new()])), (None, None)] {
            let marks = vec![(0, text.clone()), (1, "1".into()), (usize::MAX, "2".into())];
            let (title, x_label) = (text.clone(), text.clone());
            let panel =
                Panel { title, x_label, baseline: Some(b), x_per_point: a, range, above_below, marks, series: vec![] };
            assert_eq!(drawn(&text, vec![a, b, a], &panel).width, 800);
        }
    }
    for panels in [0, 50].map(|count| vec![Panel::default(); count]) {
        assert!(png(&chart(&Chart { title: String::new(), panels })).pixels.len() < 800 * 1_300);
    }
}
