//! Writes numbers and flags into a row of one of Python's arrays, from left to right.

pub struct Row<'a>(pub std::slice::IterMut<'a, f32>);

impl Row<'_> {
    pub fn put(&mut self, number: impl Into<f64>) -> &mut Self {
        *self.0.next().unwrap() = number.into() as f32;
        self
    }

    pub fn all(&mut self, numbers: &[f32]) -> &mut Self {
        numbers.iter().fold(self, |row, &number| row.put(number))
    }

    pub fn zeros(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |row, _| row.put(0.0))
    }

    pub fn one_of(&mut self, value: Option<usize>, values: std::ops::Range<usize>) -> &mut Self {
        values.fold(self, |row, each| row.put(value == Some(each)))
    }

    pub fn scaled(&mut self, count: f64, unit: f64) -> &mut Self {
        self.put((count / unit).min(2.5))
    }
}
