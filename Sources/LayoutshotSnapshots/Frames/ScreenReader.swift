import Foundation
import LayoutshotLayout

/// Builds screens from the lines of a frames file. What a line sets lasts until another changes it.
struct ScreenReader {
    private var current: ScreenRecord = .init(size: .zero, scale: 0)
    private var elements: [ElementRecord.Key: ElementRecord] = [:]

    mutating func read(_ line: inout Words) throws {
        if line.skip("viewport") {
            current.size = try line.size()
            current.scale = try line.number()
        } else if line.skip("content") {
            current.contentSize = try line.size()
        } else if line.skip("offset") {
            current.offset = try line.number()
            current.contentOffset = try line.point()
        } else if line.skip("pixels") {
            current.pixels = try line.word()
        } else if line.skip("gone") {
            elements[try Self.key(&line)] = nil
        } else {
            let element: ElementRecord = try Self.element(&line)
            elements[element.key] = element
        }
        if let extra = line.next { throw line.unexpected(extra) }
    }

    func screen(endingAt line: Words) throws -> ScreenRecord {
        guard current.scale > 0 else { throw line.damage("it has no viewport") }
        var screen: ScreenRecord = current
        screen.setElements(elements.values.sorted { $0.key < $1.key })
        return screen
    }

    static func key(_ line: inout Words) throws -> ElementRecord.Key {
        let first: String = try line.word()
        guard let category = ElementID.Category(rawValue: first) else { throw line.unexpected(first) }
        return try key(&line, category: category, kind: category == .cell ? first : line.text())
    }

    /// Reads `SECTION.ITEM`, or `SECTION.ITEM.COPY`.
    static func key(_ line: inout Words, category: ElementID.Category, kind: String) throws -> ElementRecord.Key {
        let path: String = try line.word()
        let parts: [Int] = try path.split(separator: ".").map { part in
            guard let number = Int32(part) else { throw line.unexpected(path) }
            return Int(number)
        }
        guard (2...3).contains(parts.count) else { throw line.unexpected(path) }
        let id = ElementID(category: category, kind: kind, section: parts[0], item: parts[1])
        return ElementRecord.Key(id: id, copy: parts.count == 3 ? parts[2] : 0)
    }

    private static func element(_ line: inout Words) throws -> ElementRecord {
        let key: ElementRecord.Key = try key(&line)
        guard line.skip("at"), let origin = try? line.point(), line.skip("size") else {
            throw line.damage("an element has no frame")
        }
        var element = ElementRecord(key.id, frame: CGRect(origin: origin, size: try line.size()))
        element.key = key
        if line.skip("shift") { element.shift = try line.point() }
        if line.skip("seen") { element.seenSize = try line.size() }
        if line.skip("z") { element.zIndex = try line.integer() }
        if line.skip("alpha") { element.alpha = try line.number() }
        let entryCount: Int = line.skip("transform") ? 6 : line.skip("transform3D") ? 16 : 0
        element.transform = try (0..<entryCount).map { _ in try line.number() }
        element.isPinned = line.skip("pinned")
        if line.skip("look") { element.look = try line.word() }
        return element
    }
}
