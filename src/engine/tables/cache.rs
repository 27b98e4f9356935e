//! Keeping solved tables on disk. A file is a line that names what it holds, a CRC-32 of the rest, and the bytes.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::table::Table;
use crate::rules::Variant;

/// Changes whenever a table's layout does. It is in the file's name, so that two versions can share a folder.
const FORMAT: u32 = 1;

fn path(folder: &Path, variant: Variant) -> PathBuf {
    folder.join(format!("{variant}-endings-{FORMAT}.bin"))
}

fn header(variant: Variant, table: &Table) -> Vec<u8> {
    let name = format!("hinkey endings {FORMAT} {variant}\n");
    [name.as_bytes(), &crc32fast::hash(&table.bytes).to_le_bytes()].concat()
}

/// Fills a blank table from its file. Whatever the file's size, no more than the table's is read.
pub fn load(folder: &Path, variant: Variant, mut table: Table) -> io::Result<Table> {
    let (path, mut stored) = (path(folder, variant), header(variant, &table));
    let damaged = || io::Error::new(io::ErrorKind::InvalidData, "the file is damaged");
    if fs::metadata(&path)?.len() != (stored.len() + table.size()) as u64 {
        return Err(damaged());
    }
    let mut file = File::open(path)?;
    file.read_exact(&mut stored)?;
    file.read_exact(&mut table.bytes)?;
    if stored == header(variant, &table) { Ok(table) } else { Err(damaged()) }
}

/// Writes under a name of its own and then renames, so that a reader or a second writer never meets half a file.
pub fn save(folder: &Path, variant: Variant, table: &Table) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let path = path(folder, variant);
    let draft = path.with_extension(format!("{}-{:08x}.tmp", std::process::id(), fastrand::u32(..)));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(&header(variant, table)).and_then(|()| file.write_all(&table.bytes));
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::hinkey::Position;

    fn filled() -> Table {
        let mut table = Table::blank::<Position>();
        table.bytes.fill(7);
        table
    }

    fn reload(folder: &Path, variant: Variant) -> Result<bool, io::ErrorKind> {
        let table = load(folder, variant, Table::blank::<Position>()).map_err(|error| error.kind())?;
        Ok(table.bytes == filled().bytes)
    }

    #[test]
    fn writers_at_once_leave_one_whole_file() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    save(folder.path(), Variant::Hinkey, &filled()).unwrap();
                    assert_eq!(reload(folder.path(), Variant::Hinkey), Ok(true));
                });
            }
        });
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_short_long_or_misnamed_file_is_damaged() {
        let folder = tempfile::tempdir().unwrap();
        save(folder.path(), Variant::Hinkey, &filled()).unwrap();
        let good = fs::read(path(folder.path(), Variant::Hinkey)).unwrap();
        let longer = [&good[..], b"!"].concat();
        for (variant, bytes) in [
            (Variant::Morris, &good[..]),
            (Variant::Hinkey, &good[1..]),
            (Variant::Hinkey, &longer),
            (Variant::Hinkey, b""),
        ] {
            fs::write(path(folder.path(), variant), bytes).unwrap();
            assert_eq!(reload(folder.path(), variant), Err(io::ErrorKind::InvalidData));
        }
    }

    #[test]
    fn a_failed_write_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(path(folder.path(), Variant::Hinkey)).unwrap();
        assert!(save(folder.path(), Variant::Hinkey, &filled()).is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
