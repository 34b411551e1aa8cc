//! A stored note is `1:CHECKSUM:TEXT`, so that damage and other versions can be told from it.

const VERSION: &str = "1";

fn checksum(text: &str) -> String {
    format!("{:04x}", crate::input::CHECKSUM.checksum(text.as_bytes()))
}

pub fn seal(text: &str) -> String {
    format!("{VERSION}:{}:{text}", checksum(text))
}

pub fn unseal(stored: &str) -> Option<&str> {
    let (sum, text) = stored.strip_prefix(VERSION)?.strip_prefix(':')?.split_once(':')?;
    (sum == checksum(text)).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_notes_of_this_version_open() {
        // 059e is the published check value of CRC-15/CAN.
        assert_eq!(seal("123456789"), "1:059e:123456789");
        assert_eq!(unseal(&seal("a:班\n")), Some("a:班\n"));
        for stored in ["", "1:", "1:059e:12345678", "2:059e:123456789", "11:059e:123456789"] {
            assert_eq!(unseal(stored), None, "{stored}");
        }
    }
}
