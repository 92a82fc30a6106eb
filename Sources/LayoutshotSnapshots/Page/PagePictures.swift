import Foundation
import LayoutshotPixels

/// How the page draws one snapshot's pictures. The expected one is stored whole, and the actual one as what differs.
struct PagePictures: Encodable, Sendable {
    /// A `PackedPicture`, with the ids of its files.
    struct Sheet: Encodable, Sendable {
        let box: [Int]
        let layers: [String]
    }

    struct Twin: Encodable, Sendable {
        let size: [Int]
        /// `[x, y, width, height, dx, dy]`
        let copies: [[Int]]
        /// `[x, y, width, height]`
        let patched: [[Int]]
        let patch: Sheet?
    }

    private enum CodingKeys: CodingKey {
        case whole, twin, marks, marksSize, hasPhotos
    }

    /// The expected picture, or the actual one when that is alone.
    private var whole: Sheet?
    private var twin: Twin?
    /// The id of the file with the marks of the difference, and the size that it is stretched to.
    private var marks: String?
    private var marksSize: [Int]?
    /// Whether anything was stored as a JPEG.
    private var hasPhotos: Bool = false
    /// As `data:` URLs, by an id that equal files share.
    private(set) var files: [String: String] = [:]

    /// - Parameters:
    ///   - pictures: The PNG files of a result.
    ///   - change: Where they differ.
    ///   - share: How many bytes a picture may take. A large one is allowed more, so that it can still be judged.
    init(_ pictures: [ReportFile: Data], change: PictureChange?, share: Int) throws {
        guard let actualFile = pictures[.actual] else { return }
        let actual: Bitmap = try Bitmap(decoding: actualFile)
        let limit: Int = max(share, actual.bounds.area / 10, 32 << 10)
        guard let expectedFile = pictures[.expected], let differenceFile = pictures[.difference] else {
            whole = add(try PackedPicture(actual, file: actualFile, byteLimit: limit))
            return
        }
        let expected: Bitmap = try Bitmap(decoding: expectedFile)
        whole = add(try PackedPicture(expected, file: expectedFile, byteLimit: limit))
        let packed = try PackedTwin(actual, over: expected, shifts: change?.pixelShifts ?? [], byteLimit: limit)
        twin = Twin(
            size: [actual.width, actual.height], copies: packed.copies.map { $0.box.numbers + [$0.dx, $0.dy] },
            patched: packed.patched.map(\.numbers), patch: packed.patch.map { add($0) })
        let difference: Bitmap = try Bitmap(decoding: differenceFile)
        marks = add(try difference.marksOfDifference(byteLimit: limit / 5), type: "png")
        marksSize = [difference.width, difference.height]
    }

    private mutating func add(_ picture: PackedPicture) -> Sheet {
        hasPhotos = hasPhotos || picture.jpeg != nil
        let layers: [String?] = [picture.jpeg.map { add($0, type: "jpeg") }, picture.png.map { add($0, type: "png") }]
        return Sheet(box: picture.box.numbers, layers: layers.compactMap(\.self))
    }

    private mutating func add(_ file: Data, type: String) -> String {
        let id: String = "file-\(Checksum(of: file))"
        files[id] = "data:image/\(type);base64," + file.base64EncodedString()
        return id
    }
}

extension PixelRect {
    fileprivate var numbers: [Int] { [x, y, width, height] }
}
