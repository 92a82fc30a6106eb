import Foundation
import LayoutshotLayout

extension FramesFile {
    /// Reads a reference's frames, or what `layoutshot frames` prints in either format; nil for any other file.
    package init?(anyFormat file: Data, path: String) throws {
        if Self.isReference(file) {
            try self.init(reference: file, path: path)
        } else if file.starts(with: "viewport ".utf8) {
            self.init(screens: [try ScreenRecord(table: String(decoding: file, as: UTF8.self), path: path)])
        } else if file.first(where: { $0 > 0x20 }) == UInt8(ascii: "{") {
            let printed: PrintedFrames = try StoredFormat.decode(
                file, upTo: FramesDocument.version, as: "frames", path: path)
            self.init(screens: [printed.screen])
        } else {
            return nil
        }
    }
}

/// The JSON of `layoutshot frames`.
private struct PrintedFrames: Decodable {
    struct Viewport: Decodable {
        let width: CGFloat
        let height: CGFloat
        let scale: CGFloat
    }

    struct Element: Decodable {
        let category: String
        let kind: String
        let section: Int32
        let item: Int32
        let frame: SIMD4<Double>
        let screenFrame: SIMD4<Double>
        let zIndex: Int
        let alpha: CGFloat
        let transform: [CGFloat]
        let transform3D: [CGFloat]?
    }

    let viewport: Viewport
    let offset: CGFloat
    let contentOffset: CGPoint
    let contentSize: CGSize
    let elements: [Element]

    var screen: ScreenRecord {
        let size = CGSize(width: viewport.width, height: viewport.height)
        var screen = ScreenRecord(size: size, scale: viewport.scale, elements: elements.map(record))
        screen.contentSize = contentSize
        screen.offset = offset
        screen.contentOffset = contentOffset
        return screen
    }

    private func record(of element: Element) -> ElementRecord {
        func box(_ parts: SIMD4<Double>) -> CGRect {
            CGRect(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
        }
        let id = ElementID(
            category: ElementID.Category(rawValue: element.category) ?? .supplementary, kind: element.kind,
            section: Int(element.section), item: Int(element.item))
        var record = ElementRecord(
            id, frame: box(element.frame), screenFrame: box(element.screenFrame), contentOffset: contentOffset)
        let entries: [CGFloat] = element.transform3D ?? element.transform
        record.zIndex = element.zIndex
        record.alpha = element.alpha
        record.transform = [6, 16].contains(entries.count) ? entries : []
        return record
    }
}

extension ScreenRecord {
    /// Reads the table of `layoutshot frames`, which has neither categories nor transforms.
    fileprivate init(table: String, path: String) throws {
        self.init(size: .zero, scale: 1)
        var rows: [Words] = []
        for var line in Words.lines(of: table, file: path) {
            if !rows.isEmpty || line.next == "element" {
                rows.append(line)
            } else if line.skip("viewport") {
                size = try line.size()
                scale = try line.number()
            } else if line.skip("content") {
                contentSize = try line.size()
            } else if line.skip("offset") {
                offset = try line.number()
            } else {
                throw line.unexpected(line.next ?? "")
            }
        }
        contentOffset = contentSize.width > size.width ? CGPoint(x: offset, y: 0) : CGPoint(x: 0, y: offset)
        setElements(try rows.dropFirst().map(element))
    }

    private func element(inRow row: Words) throws -> ElementRecord {
        var line: Words = row
        var kind: String = try line.word()
        while let word = line.next, Double(word) == nil { kind += " " + (try line.word()) }
        let id: ElementID = try ScreenReader.key(&line, category: kind == "cell" ? .cell : .supplementary, kind: kind)
            .id
        let frame = CGRect(origin: try line.point(), size: try line.size())
        let corner: CGPoint = try line.point()
        let zIndex: Int = try line.integer()
        let seen = CGRect(origin: corner, size: line.skip("seen") ? try line.size() : frame.size)
        var element = ElementRecord(id, frame: frame, screenFrame: seen, contentOffset: contentOffset)
        element.zIndex = zIndex
        element.alpha = line.skip("alpha") ? try line.number() : 1
        return element
    }
}
