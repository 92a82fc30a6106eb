import Foundation
import LayoutshotLayout
import Testing

/// Content whose cells answer with the sizes that a test gives, and which notes what was measured.
final class SampleContent: LayoutContent {
    let itemCounts: [Int]
    var heights: [CGFloat] = []
    var widths: [CGFloat] = []
    var fields: [String: [Double]] = [:]
    var measuresCellsOnly: Bool = false
    private(set) var measured: Set<ElementID> = []

    init(_ itemCounts: [Int], heights: [CGFloat] = [], widths: [CGFloat] = [], fields: [String: [Double]] = [:]) {
        self.itemCounts = itemCounts
        self.heights = heights
        self.widths = widths
        self.fields = fields
    }

    func numbers(_ field: String, inSection section: Int) -> ((Int) throws -> Double?)? {
        fields[field].map { values in { values[$0 % values.count] } }
    }

    func itemSizes(inSection section: Int) -> ((Int) throws -> CGSize?)? { nil }

    func preferredSize(for request: SizingRequest) -> CGSize? {
        guard !heights.isEmpty || !widths.isEmpty else { return nil }
        guard !measuresCellsOnly || request.element.id.category == .cell else { return nil }
        measured.insert(request.element.id)
        let item: Int = request.element.contentItem ?? 0
        return CGSize(
            width: widths.isEmpty ? request.element.frame.width : widths[item % widths.count],
            height: heights.isEmpty ? request.element.frame.height : heights[item % heights.count])
    }
}

/// A layout in a view, with short ways to assert its numbers. The view is 320 x 480 at 2x unless a test says otherwise.
struct LayoutFixture {
    let view: ScrollView
    var position = ScrollPosition()

    init(
        _ layout: any Layout, _ content: SampleContent, width: CGFloat = 320, height: CGFloat = 480,
        safeArea: Insets = .zero, traits: Traits = Traits()
    ) throws {
        let container = Container(size: CGSize(width: width, height: height), safeArea: safeArea)
        view = try ScrollView(
            layout: layout, context: LayoutContext(container: container, traits: traits, content: content))
    }

    init(
        _ section: SectionLayout, _ counts: Int..., heights: [CGFloat] = [], widths: [CGFloat] = [],
        width: CGFloat = 320, scale: CGFloat = 2
    ) throws {
        try self.init(
            CompositionalLayout(section: section), SampleContent(counts, heights: heights, widths: widths),
            width: width,
            traits: Traits(scale: scale))
    }

    var rules: [String] { view.context.log.warnings.map(\.rule) }

    func at(_ offset: CGFloat, sideways: CGFloat? = nil) -> LayoutFixture {
        var moved: LayoutFixture = self
        moved.position = ScrollPosition(offset: offset, sectionOffsets: sideways.map { [0: $0] } ?? [:])
        return moved
    }

    /// The element with a name such as `cell 0.3`, whether or not it is in view.
    func element(_ name: String) throws -> ScreenElement? {
        try view.allElements(at: position).elements.first { $0.id.description == name }
    }

    /// Asserts frames as `[x, y, width, height]`, by name; an empty list means that there is no such element.
    @discardableResult
    func has(_ frames: KeyValuePairs<String, [CGFloat]>, _ place: SourceLocation = #_sourceLocation) throws
        -> LayoutFixture
    {
        for (name, frame) in frames { expectClose(try element(name)?.frame.parts ?? [], frame, name, place) }
        return self
    }

    /// The same for bounding boxes in the viewport.
    @discardableResult
    func shows(_ frames: KeyValuePairs<String, [CGFloat]>, _ place: SourceLocation = #_sourceLocation) throws
        -> LayoutFixture
    {
        for (name, frame) in frames { expectClose(try element(name)?.screenFrame.parts ?? [], frame, name, place) }
        return self
    }

    @discardableResult
    func measures(_ width: CGFloat, _ height: CGFloat, _ place: SourceLocation = #_sourceLocation) throws
        -> LayoutFixture
    {
        let size: CGSize = try view.screen(at: position).contentSize
        expectClose([size.width, size.height], [width, height], "content size", place)
        return self
    }
}

func expectClose(
    _ found: [CGFloat], _ wanted: [CGFloat], _ name: String = "", _ place: SourceLocation = #_sourceLocation
) {
    guard found.count != wanted.count || zip(found, wanted).contains(where: { !(abs($0 - $1) < 0.001) }) else { return }
    Issue.record("\(name) is \(found), not \(wanted)", sourceLocation: place)
}

/// Asserts that `body` is refused under `rule`, with a hint and a message that holds `words`.
func expectRefusal(
    _ rule: String, _ words: String, _ place: SourceLocation = #_sourceLocation, _ body: () throws -> Any
) {
    do {
        _ = try body()
        Issue.record("nothing was refused", sourceLocation: place)
    } catch {
        let first: Diagnostic? = (error as? LayoutshotError)?.diagnostics.first
        if first?.rule == rule, first?.message.contains(words) == true, first?.hint != nil { return }
        Issue.record("wanted \(rule) with '\(words)', but got \(first?.rule ?? "") \(error)", sourceLocation: place)
    }
}

extension SectionLayout {
    /// One cell a row.
    static func rows(_ height: LayoutDimension, spacing: CGFloat = 0) -> SectionLayout {
        SectionLayout(group: .horizontal(height: height, subitems: [.item()]), interGroupSpacing: spacing)
    }

    func with(_ change: (inout SectionLayout) -> Void) -> SectionLayout {
        var copy: SectionLayout = self
        change(&copy)
        return copy
    }
}
