import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Describes a template's nodes as `ViewRecord`s, with the keys of a scene file for properties.
struct NodeRecorder {
    private let fitter: Fitter
    private let width: CGFloat
    private let isMirrored: Bool
    private var records: [ViewRecord] = []

    /// - Parameter size: What the template fills.
    static func records(of template: Template, by resolver: Resolver, size: CGSize) throws -> [ViewRecord] {
        resolver.labelsNodes = true
        guard size.width > 0, size.height > 0, let root = try resolver.node(for: template) else { return [] }
        let traits: Traits = resolver.setting.traits
        var recorder = NodeRecorder(
            fitter: Fitter(measurements: resolver.measurements, grid: PixelGrid(scale: traits.scale)),
            width: size.width, isMirrored: traits.direction == .rightToLeft, records: [])
        var own: [String: String] = [:]
        own["template"] = root.label.template?.quoted()
        own["selected"] = resolver.element.state.isSelected.words()
        own["highlighted"] = resolver.element.state.isHighlighted.words()
        try recorder.add(root, in: CGRect(origin: .zero, size: size), depth: 0, with: own)
        return recorder.records
    }

    private mutating func add(_ node: TemplateNode, in frame: CGRect, depth: Int, with own: [String: String] = [:])
        throws
    {
        var properties: [String: String] = node.style.words.merging(own) { $1 }
        var text: String?
        switch node.content {
        case .text(let block, let color):
            // A symbol among the runs is told by their styling.
            text = block.string.contains("\u{FFFC}") ? block.string.filter { $0 != "\u{FFFC}" } : block.string
            properties["font"] = block.font.words
            properties["color"] = color.words
            properties["styling"] = block.styleWords
            properties["lines"] = CGFloat(block.lineLimit).words(unless: 1)
        case .image, .art: properties["image"] = node.label.source?.quoted()
        case .symbol:
            properties["symbol"] = node.label.source?.quoted()
            properties["color"] = node.style.inheritedText.color?.words
        case .spacer(let minimum): properties["minimum"] = minimum.words(unless: 0)
        case .box, .stack: break
        }
        var shown: CGRect = frame
        if isMirrored { shown.origin.x = width - frame.maxX }
        let kind: String = node.content.kind
        records.append(
            ViewRecord(
                name: node.label.field ?? node.label.template ?? kind, className: kind, frame: shown, text: text,
                depth: depth, properties: properties))
        guard case .stack(let stack, let nodes) = node.content else { return }
        let inner: CGRect = node.style.inner(of: frame.size).moved(by: frame.origin)
        for (child, box) in zip(nodes, try fitter.frames(of: nodes, in: node, kind: stack, size: inner.size)) {
            try add(child, in: box.moved(by: inner.origin), depth: depth + 1)
        }
    }
}

extension TemplateNode.Content {
    fileprivate var kind: String {
        switch self {
        case .box: "box"
        case .text: "text"
        case .image, .art: "image"
        case .symbol: "symbol"
        case .spacer: "spacer"
        case .stack(let kind, _): kind == .vertical ? "vstack" : kind == .horizontal ? "hstack" : "zstack"
        }
    }
}

extension NodeStyle {
    fileprivate var words: [String: String] {
        var found: [String: String] = [:]
        for (axis, name) in [(Axis.horizontal, "Width"), (.vertical, "Height")] {
            found[name.lowercased()] = length[axis]?.words
            found["min" + name] = minimum[axis]?.words
            found["max" + name] = maximum[axis]?.words
        }
        found["aspectRatio"] = aspectRatio?.text
        found["align"] = align?.rawValue
        found["alignSelf"] = alignSelf?.rawValue
        found["padding"] = Self.words(for: [padding.top, padding.leading, padding.bottom, padding.trailing])
        found["spacing"] = spacing.words(unless: 0)
        found["background"] = background?.colors.map(\.words).joined(separator: " to ")
        found["material"] = material.map { "\($0.kind)" }
        found["cornerRadius"] =
            corners == .capsule
            ? "capsule"
            : Self.words(for: [corners.topLeading, corners.topTrailing, corners.bottomLeading, corners.bottomTrailing])
        found["border"] = border.map { "\($0.width.text) pt" + ($0.color.map { " " + $0.words } ?? "") }
        found["shadow"] = shadow.map { "\($0.radius.text) pt \($0.color.words)" }
        found["opacity"] = opacity.words(unless: 1)
        found["offset"] = offset == .zero ? nil : "[\(offset.x.text), \(offset.y.text)]"
        found["rotation"] = rotation.words(unless: 0)
        found["clip"] = clips.words()
        found["contentMode"] = contentMode == .fill ? nil : "\(contentMode)"
        found["tint"] = tint?.words
        return found
    }

    /// One number when all are alike, and nil when that is zero.
    private static func words(for sides: [CGFloat]) -> String? {
        Set(sides).count == 1 ? sides[0].words(unless: 0) : "[" + sides.map(\.text).joined(separator: ", ") + "]"
    }
}

extension Template.Length {
    fileprivate var words: String {
        switch self {
        case .points(let points): points.text
        case .percent(let share): share.text + "%"
        case .fill: "fill"
        }
    }
}
