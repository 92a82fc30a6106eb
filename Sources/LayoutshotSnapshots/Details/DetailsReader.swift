import Foundation
import LayoutshotLayout

/// Builds details from the lines of a frames file.
struct DetailsReader {
    /// What the next indented line, or line of labels, belongs to.
    private enum Holder {
        case section(Int)
        case part
        case element(ElementID)
    }

    private(set) var details: ScreenDetails = .init()
    private var holder: Holder?

    mutating func read(_ line: inout Words) throws {
        if line.indent > 0 {
            try addView(&line)
        } else if line.skip("sections") {
            details.sectionCount = try Self.count(&line)
        } else if line.skip("frames") {
            details.frameCount = try Self.count(&line)
        } else if line.skip("section") {
            let index: Int = try Self.count(&line)
            guard line.skip("items"), index < details.sectionCount else { throw line.damage("a section is amiss") }
            var section = ScreenDetails.Section(itemCount: try Self.count(&line))
            if line.skip("id") { section.id = try line.word() }
            if line.skip("title") { section.title = try line.word() }
            details.sections[index] = section
            holder = .section(index)
        } else if line.next == "ids" || line.next == "titles" {
            try addLabels(&line)
        } else if line.skip("part") {
            details.parts.append(ScreenDetails.Part(name: try line.word(), frame: try Self.frame(&line), views: []))
            holder = .part
        } else {
            let id: ElementID = try ScreenReader.key(&line).id
            details.elements[id] = ScreenDetails.Element(
                owner: line.skip("of") ? try Self.count(&line) : nil, isTemplate: line.skip("template"))
            holder = .element(id)
        }
        if let extra = line.next { throw line.unexpected(extra) }
    }

    private mutating func addLabels(_ line: inout Words) throws {
        let kind: String = try line.word()
        guard case .section(let section) = holder else { throw line.unexpected(kind) }
        var index: Int = try Self.count(&line)
        details.sections[section]?.hasIDs = kind == "ids"
        while !line.isEmpty {
            guard index < details.sections[section]?.itemCount ?? 0 else { throw line.damage("a label has no item") }
            details.sections[section]?.labels[index] = try line.word()
            index += 1
        }
    }

    private mutating func addView(_ line: inout Words) throws {
        let className: String = try line.word()
        let name: String = line.skip("named") ? try line.word() : className
        let frame: CGRect = try Self.frame(&line) ?? .zero
        let isHidden: Bool = line.skip("hidden")
        let text: String? = line.skip("text") ? try line.word() : nil
        var properties: [String: String] = [:]
        while !line.isEmpty {
            let key: String = try line.word()
            properties[key] = try line.word()
        }
        let view = ViewRecord(
            name: name, className: className, frame: frame, text: text, depth: max(0, line.indent / 2 - 1),
            isHidden: isHidden, properties: properties)
        switch holder {
        case .part: details.parts[details.parts.count - 1].views.append(view)
        case .element(let id): details.elements[id]?.views.append(view)
        default: throw line.unexpected(className)
        }
    }

    private static func frame(_ line: inout Words) throws -> CGRect? {
        guard line.skip("at") else { return nil }
        let origin: CGPoint = try line.point()
        guard line.skip("size") else { throw line.damage("a view has no size") }
        return CGRect(origin: origin, size: try line.size())
    }

    private static func count(_ line: inout Words) throws -> Int {
        let number: Int = try line.integer()
        guard (0...Int(Int32.max)).contains(number) else { throw line.unexpected(String(number)) }
        return number
    }
}
