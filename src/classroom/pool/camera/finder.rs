//! Finds the QR codes in a picture. A worker does it, since it takes longer than a frame.

use crate::part::{Part, part};
use crate::worker::Errand;

pub const READ_CODES: (&str, Part<Errand>) = ("read-codes", part!(read_qr_codes: Errand = &(run as _)));

/// In shades of grey, a row after another.
pub struct Picture {
    width: usize,
    shades: Vec<u8>,
}

impl Picture {
    /// From red, green, blue and alpha. Green alone has most of the light.
    pub fn of_colours(width: usize, colours: &[u8]) -> Self {
        let mut shades = vec![0; colours.len() / 4];
        let mut place = 0;
        while place < shades.len() {
            shades[place] = colours[4 * place + 1];
            place += 1;
        }
        Self { width, shades }
    }

    /// The errand's input.
    pub fn request(mut self) -> Vec<u8> {
        self.shades.extend((self.width as u32).to_le_bytes());
        self.shades
    }

    fn of_request(request: &[u8]) -> Option<Self> {
        let (shades, width) = request.split_last_chunk()?;
        Some(Self { width: u32::from_le_bytes(*width) as usize, shades: shades.to_vec() })
    }

    fn height(&self) -> usize {
        self.shades.len() / self.width.max(1)
    }

    /// At half the size, which evens out the grain of a dim picture.
    fn halved(&self) -> Self {
        let width = self.width / 2;
        let mut shades = Vec::with_capacity(self.shades.len() / 4);
        for rows in self.shades.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            for x in 0..width {
                let sum = u16::from(upper[2 * x])
                    + u16::from(upper[2 * x + 1])
                    + u16::from(lower[2 * x])
                    + u16::from(lower[2 * x + 1]);
                shades.push((sum / 4) as u8);
            }
        }
        Self { width, shades }
    }

    fn codes(&self) -> Vec<String> {
        let shade = |x: usize, y: usize| self.shades[y * self.width + x];
        let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(self.width, self.height(), shade);
        prepared.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect()
    }

    fn read(&self) -> Vec<String> {
        let near = self.halved().codes();
        if near.is_empty() { self.codes() } else { near }
    }
}

fn run(request: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&Picture::of_request(request)?.read()).ok()
}
