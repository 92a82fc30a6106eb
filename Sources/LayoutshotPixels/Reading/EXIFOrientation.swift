import Foundation

/// How a camera stored a picture: EXIF's number from 1 to 8.
struct EXIFOrientation {
    private var number: Int = 1

    /// Reads EXIF's first directory. A picture whose notes are missing or broken is upright.
    init(exif: Data?) {
        guard let exif else { return }
        func read(_ offset: Int, _ bytes: Int) -> Int? {
            exif.number(at: offset, bytes: bytes, isBigEndian: exif.has("MM"))
        }
        guard let directory = read(4, 4), let count = read(directory, 2),
            let entry = (0..<count).lazy.map({ directory + 2 + 12 * $0 }).first(where: { read($0, 2) == 0x0112 }),
            let value = read(entry + 8, 2), (1...8).contains(value)
        else { return }
        number = value
    }

    var swapsAxes: Bool { number >= 5 }

    func apply(to stored: Bitmap) -> Bitmap {
        guard number != 1 else { return stored }
        let readsLeftwards: Bool = [2, 3, 7, 8].contains(number)
        let readsUpwards: Bool = [3, 4, 6, 7].contains(number)
        let first: Int = (readsLeftwards ? stored.width - 1 : 0) + (readsUpwards ? stored.height - 1 : 0) * stored.width
        let steps: (x: Int, y: Int) = (readsLeftwards ? -1 : 1, readsUpwards ? -stored.width : stored.width)
        let (across, down): (Int, Int) = swapsAxes ? (steps.y, steps.x) : (steps.x, steps.y)
        let (width, height): (Int, Int) = swapsAxes ? (stored.height, stored.width) : (stored.width, stored.height)
        return Bitmap(width: width, height: height) { upright in
            for y in 0..<height {
                for x in 0..<width { upright[y * width + x] = stored.pixels[first + y * down + x * across] }
            }
        }
    }
}
