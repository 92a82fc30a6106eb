import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import Testing

/// These scenes have no text or images that matter.
private final class NoMeasurer: TextMeasurer, ImageMeasurer {
    func measure(_ text: TextBlock, width: CGFloat) -> TextMetrics {
        TextMetrics(size: .zero, firstBaseline: 0, lineCount: 1, isTruncated: false, problem: nil)
    }

    func size(of image: ImageName) -> CGSize { CGSize(width: 1, height: 1) }
}

extension SectionLayout {
    /// `columns` cells to a row.
    static func rows(height: LayoutDimension = 100, columns: Int = 1) -> SectionLayout {
        let cell: LayoutItem = .item(width: .fractionalWidth(1 / CGFloat(columns)), height: height)
        return SectionLayout(group: .horizontal(width: .fractionalWidth(1), height: height, subitems: [cell]))
    }

    /// Groups of 200 x 100 with no gaps.
    static func carousel(_ behavior: OrthogonalScrollingBehavior) -> SectionLayout {
        var layout = SectionLayout(group: .horizontal(width: 200, height: 100, subitems: [.item()]))
        layout.orthogonalScrollingBehavior = behavior
        return layout
    }
}

extension Items {
    /// An item for each letter, which is its id.
    static func letters(_ letters: String) -> Items { Items(letters.map { ["id": String($0)] }) }
}

extension Scene {
    /// On a screen of 300 x 400 with no safe area.
    static func small(_ sections: Section..., layout: SceneLayout = .compositional(CompositionalLayout())) -> Scene {
        Scene(device: Device(width: 300, height: 400), layout: layout, sections: sections)
    }

    /// Rows of 100 points.
    static func rows(_ items: Items) -> Scene { small(Section(items: items, layout: .rows())) }

    func layOut(scale: CGFloat? = nil, log: DiagnosticLog = DiagnosticLog()) throws -> LaidOutScene {
        try LaidOutScene(self, text: NoMeasurer(), images: NoMeasurer(), scale: scale, log: log)
    }

    func play(_ steps: Timeline.Step..., fps: Int = 60, log: DiagnosticLog = DiagnosticLog()) throws -> Playback {
        try play(Timeline(steps, fps: fps), log: log)
    }

    func play(_ timeline: Timeline, scale: CGFloat? = nil, log: DiagnosticLog = DiagnosticLog()) throws -> Playback {
        try Playback(timeline, in: self) { try $0.layOut(scale: scale, log: log) }
    }
}

extension Playback {
    var frames: [AnimationFrame] { get throws { try (0..<frameCount).map(frame) } }
    var last: AnimationFrame { get throws { try frame(at: frameCount - 1) } }
}

extension AnimationFrame {
    /// A cell that stays or arrives.
    func cell(_ item: Int, section: Int = 0) -> ScreenElement? { screens.last?[.cell(section: section, item: item)] }

    /// A cell that is leaving, by its old index.
    func leavingCell(_ item: Int) -> ScreenElement? {
        screens.count > 1 ? screens[0][.cell(section: 0, item: item)] : nil
    }
}

func expect(
    _ value: CGFloat?, near wanted: CGFloat, within tolerance: CGFloat = 0.01, _ comment: Comment? = nil,
    at place: SourceLocation = #_sourceLocation
) {
    guard abs((value ?? .infinity) - wanted) > tolerance else { return }
    Issue.record("\(value?.text ?? "nil") is not \(wanted.text): \(comment?.rawValue ?? "")", sourceLocation: place)
}
