//! Outlines, as the points along them.

/// Pixels to the right and down.
pub type Spot = (f32, f32);

/// The spot `radius` from the origin, `degrees` clockwise from straight up.
pub fn polar(radius: f32, degrees: f32) -> Spot {
    let (sin, cos) = degrees.to_radians().sin_cos();
    (radius * sin, -radius * cos)
}

/// A run of points. A closed shape ends where it began. Constructors centre it on the origin.
#[derive(Clone, Debug)]
pub struct Shape(pub Vec<Spot>);

impl Shape {
    pub fn line(from: Spot, to: Spot) -> Self {
        Self(vec![from, to])
    }

    /// A curve between two spots that is drawn toward a third.
    pub fn curve(from: Spot, toward: Spot, to: Spot) -> Self {
        Self((0..=12_u8).map(|step| bezier(&[from, toward, to], f32::from(step) / 12.0)).collect())
    }

    /// Part of a circle, between two angles as in [`polar`].
    pub fn arc(radius: f32, from: f32, to: f32) -> Self {
        let steps = ((to - from).abs() * radius.sqrt() / 36.0).ceil().max(2.0) as u16;
        Self((0..=steps).map(|step| polar(radius, from + (to - from) * f32::from(step) / f32::from(steps))).collect())
    }

    pub fn circle(radius: f32) -> Self {
        Self::arc(radius, 0.0, 360.0)
    }

    pub fn oval(across: f32, down: f32) -> Self {
        let radius = across.max(down);
        Self::circle(radius).map(|(x, y)| (x * across / radius, y * down / radius))
    }

    /// A rectangle whose corners are rounded to `radius`.
    pub fn slab(width: f32, height: f32, radius: f32) -> Self {
        let (x, y) = (width / 2.0 - radius, height / 2.0 - radius);
        let corners = [(x, -y, 0.0), (x, y, 90.0), (-x, y, 180.0), (-x, -y, 270.0)];
        Self(corners.iter().flat_map(|&(x, y, from)| Self::arc(radius, from, from + 90.0).at(x, y).0).collect()).close()
    }

    /// A regular polygon with a corner at the top.
    pub fn polygon(corners: u16, radius: f32) -> Self {
        Self((0..=corners).map(|corner| polar(radius, 360.0 * f32::from(corner) / f32::from(corners))).collect())
    }

    pub fn star(points: u16, outer: f32, inner: f32) -> Self {
        let corner = |i: u16| polar([outer, inner][usize::from(i % 2)], 180.0 * f32::from(i) / f32::from(points));
        Self((0..=2 * points).map(corner).collect())
    }

    /// One outline in SVG's path notation: absolute `M`, `L`, `Q`, `C` and `Z`, with spaces between all words.
    ///
    /// # Panics
    /// On anything else. Paths are only ever literals in a look, and the snapshot tests draw each of them.
    pub fn path(text: &'static str) -> Self {
        let mut points: Vec<Spot> = Vec::new();
        let mut words = text.split_whitespace();
        while let Some(command) = words.next() {
            let count = match command {
                "Z" => return Self(points).close(),
                "M" | "L" => 1,
                "Q" => 2,
                "C" => 3,
                _ => panic!("unknown command {command} in the path {text}"),
            };
            let mut number = || words.next().and_then(|word| word.parse().ok()).expect("a number in the path");
            let controls: Vec<Spot> =
                points.last().copied().into_iter().chain((0..count).map(|_| (number(), number()))).collect();
            let steps = if count == 1 { 1 } else { 20_u8 };
            points.extend((1..=steps).map(|step| bezier(&controls, f32::from(step) / f32::from(steps))));
        }
        Self(points)
    }

    pub fn close(mut self) -> Self {
        self.0.extend(self.0.first().copied());
        self
    }

    pub fn map(&self, change: impl Fn(Spot) -> Spot) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    /// Moved right by `dx` and down by `dy`.
    pub fn at(&self, dx: f32, dy: f32) -> Self {
        self.map(|(x, y)| (x + dx, y + dy))
    }

    pub fn scaled(&self, factor: f32) -> Self {
        self.map(|(x, y)| (x * factor, y * factor))
    }

    /// Turned clockwise about the origin.
    pub fn turned(&self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.map(|(x, y)| (x * cos - y * sin, x * sin + y * cos))
    }

    fn mirrored(&self) -> Self {
        self.map(|(x, y)| (-x, y))
    }

    /// This shape and its mirror image, as for two eyes.
    pub fn pair(&self) -> [Self; 2] {
        [self.clone(), self.mirrored()]
    }

    /// The whole of a symmetric outline, given its right half.
    pub fn symmetric(&self) -> Self {
        Self(self.0.iter().copied().chain(self.mirrored().0.into_iter().rev()).collect()).close()
    }

    /// Without so much of its length at the start and at the end. Nothing is left of a line that is too short.
    pub fn trimmed(&self, gaps: [f32; 2]) -> Self {
        let mut points = self.0.clone();
        for mut gap in gaps {
            points.reverse();
            while let [.., next, end] = points[..] {
                points.pop();
                let length = (next.0 - end.0).hypot(next.1 - end.1);
                if length > gap {
                    points.push(bezier(&[end, next], gap / length));
                    break;
                }
                gap -= length;
            }
        }
        Self(points)
    }
}

/// De Casteljau's construction.
fn bezier(controls: &[Spot], t: f32) -> Spot {
    let between = |pair: &[Spot]| (pair[0].0 + (pair[1].0 - pair[0].0) * t, pair[0].1 + (pair[1].1 - pair[0].1) * t);
    match controls {
        [only] => *only,
        _ => bezier(&controls.windows(2).map(between).collect::<Vec<_>>(), t),
    }
}
