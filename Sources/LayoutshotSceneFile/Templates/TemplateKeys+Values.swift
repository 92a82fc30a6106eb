import Foundation
import LayoutshotLayout
import LayoutshotScene

extension TemplateKeys {
    static let alignment: ValueReader<Template.Alignment> = alignments(except: [])

    static func alignments(except excluded: [Template.Alignment]) -> ValueReader<Template.Alignment> {
        Read.choice(Template.Alignment.self, except: excluded, synonyms: ["centre": "center"])
    }

    static let contentMode: ValueReader<Template.ContentMode> = Read.choice(
        Template.ContentMode.self, synonyms: ["scaleAspectFill": "fill", "scaleAspectFit": "fit"])

    static let length: ValueReader<Template.Length> = ValueReader<Template.Length>(
        .either([Read.extent.schema, .pattern("^[0-9.][0-9./ ]*%$", examples: ["50%"]), .choice(["fill"])])
    ) { node, _ in
        let text: String = node.scalar ?? ""
        if Spelling.match(text, among: ["fill"]) != nil { return .fill }
        if let percent = Read.percentage(in: text) {
            return .percent(try Read.Bounds.notNegative.check(percent, at: node))
        }
        guard let points = Read.number(in: text, units: Read.pointUnits) else {
            throw Read.notNumber(node, "a length", hint: "write points, a percentage such as 50%, or fill")
        }
        return .points(try Read.Bounds.notNegative.check(points, at: node))
    }.named("nodeLength")

    static let ratio: ValueReader<CGFloat> = Read.word(
        "a ratio above 0", .either([.number(minimum: 0), .pattern("^[0-9. ]+[:/][0-9. ]+$")]),
        hint: "write 1.5, 3/2 or 3:2"
    ) { text, _ in Scalar.ratio(text) }

    static let weight: ValueReader<Int> = .init(.either([weightName.schema, weightNumber.schema])) {
        node, reading in
        node.scalar?.first?.isNumber == true
            ? try weightNumber.read(node, in: reading) : try weightName.read(node, in: reading).number
    }

    static let corners: ValueReader<Template.Corners> = radius.map { radius, _ in Template.Corners(radius) }
        .orMap(cornersForm.reader { _ in Template.Corners() })

    static let border: ValueReader<Template.Property> = borderForm.reader { _ in (nil, nil) }
        .map { border, _ in .border(width: border.width, color: border.color) }

    static let shadow: ValueReader<Template.Property> = shadowForm.reader { _ in (nil, nil, nil) }
        .map { shadow, _ in .shadow(radius: shadow.radius, offset: shadow.offset, color: shadow.color) }

    private static let weightName: ValueReader<Template.Weight> = Read.choice(Template.Weight.self)
    private static let weightNumber: ValueReader<Int> = Read.integer(100...900)

    private static let radius: ValueReader<CGFloat> = .init(.either([Read.extent.schema, .choice(["capsule"])])) {
        node, _ in
        let text: String = node.scalar ?? ""
        if Spelling.match(text, among: ["capsule"]) != nil { return Template.Corners.capsule.topLeading }
        guard let points = Read.number(in: text, units: Read.pointUnits) else {
            throw Read.notNumber(node, "points or capsule")
        }
        return try Read.Bounds.notNegative.check(points, at: node)
    }

    /// A single corner comes later in the table than the edge that holds it, and so wins.
    private static let cornersForm: Form<Template.Corners> = .init(
        "a set of corners",
        [
            Key("top", radius, "Both top corners.") {
                $0.topLeading = $1
                $0.topTrailing = $1
            },
            Key("bottom", radius, "Both bottom corners.") {
                $0.bottomLeading = $1
                $0.bottomTrailing = $1
            },
            Key("topLeading", radius, "The top corner on the leading side.") { $0.topLeading = $1 },
            Key("topTrailing", radius, "The top corner on the trailing side.") { $0.topTrailing = $1 },
            Key("bottomLeading", radius, "The bottom corner on the leading side.") { $0.bottomLeading = $1 },
            Key("bottomTrailing", radius, "The bottom corner on the trailing side.") { $0.bottomTrailing = $1 },
        ])

    private static let borderForm: Form<(width: CGFloat?, color: Color?)> = .init(
        "a border",
        [
            Key("width", Read.extent, "The line's width in points.") { $0.width = $1 },
            Key("color", Read.color, "The line's colour.") { $0.color = $1 },
        ])

    static let shadowForm: Form<(radius: CGFloat?, offset: CGPoint?, color: Color?)> = .init(
        "a shadow",
        [
            Key("radius", Read.extent, "The blur in points, as in CSS.") { $0.radius = $1 },
            Key("offset", Read.point, "How far it is moved, in points.") { $0.offset = $1 },
            Key("color", Read.color, "Its colour, with its opacity.") { $0.color = $1 },
        ])
}
