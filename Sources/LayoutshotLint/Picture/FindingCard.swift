import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// One finding as a picture: the screen that shows it, a mark on what is wrong, and the message and the fix.
struct FindingCard {
    /// Around the screen, so that a mark can reach past its edge.
    private static let margin: CGFloat = 24
    private static let alarm: RGBA = .init(230, 0, 70)
    private static let ink: RGBA = .init(28, 28, 30)

    private let finding: Finding
    private let text: any TextMeasurer
    private var screen: DisplayList
    /// In the screen's coordinates.
    private var marks: [CGRect] = []
    /// The line, the size of the view and the offset.
    private(set) var place: String

    init(_ finding: Finding, linter: Linter) throws {
        let scene: Scene = finding.evidence.scene
        let size: CGSize = scene.device.size(in: scene.orientation)
        self.finding = finding
        text = linter.text
        screen = DisplayList(size: size, scale: scene.device.scale, layers: [])
        place = (finding.diagnostic.span.map { "line \($0.line) · " } ?? "")
        place += "\(size.width.text) x \(size.height.text) at \(scene.device.scale.text)x"
        // Where there is no room there is no layout to draw.
        guard finding.rule != .layout(.noRoom) else {
            marks = [CGRect(origin: .zero, size: size)]
            return
        }
        let laidOut: LaidOutScene = try linter.layOut(scene)
        let view: ScrollView = laidOut.scrollView
        let (position, boxes) = try Self.aim(at: finding.evidence.observation, in: LintContext(laidOut))
        let seen: Screen = try laidOut.screen(at: position)
        screen = try laidOut.displayList(of: seen)
        let viewportTransform = ViewportTransform(
            viewport: try view.viewport(at: position), axis: view.axis, direction: view.direction,
            origin: view.viewFrame(on: seen).origin)
        marks = boxes.map { viewportTransform.view(LayoutElement(.cell(section: 0, item: 0), frame: $0)).screenFrame }
        place += " · offset \(position.offset.text)"
    }

    func displayList() throws -> DisplayList {
        let width: CGFloat = max(screen.size.width, 280)
        let view = CGRect(origin: CGPoint(x: Self.margin, y: Self.margin), size: screen.size)
        var captions: [Command] = []
        var y: CGFloat = view.maxY + Self.margin
        for (words, isHint) in [(finding.diagnostic.message, false), (finding.diagnostic.hint ?? "", true)]
        where !words.isEmpty {
            let block = TextBlock(
                words, font: .init(size: 15, weight: isHint ? 400 : 600), lineHeight: 21, lineLimit: 0)
            let height: CGFloat = try text.measure(block, width: width).size.height
            captions.append(
                .text(
                    block, Self.ink.faded(to: isHint ? 0.7 : 1),
                    in: CGRect(x: Self.margin, y: y, width: width, height: height)))
            y += height + 8
        }
        let page = CGRect(x: 0, y: 0, width: width + 2 * Self.margin, height: y + Self.margin - 8)
        let paper: [Command] = [
            .fill(Path(rectangle: page), .solid(RGBA(248, 248, 250))),
            .stroke(Path(rectangle: view), .solid(Self.ink.faded(to: 0.3)), width: 2),
        ]
        let shown: CGRect = view.insetBy(dx: 4 - Self.margin, dy: 4 - Self.margin)
        let alarms: [Command] = marks.map { $0.moved(by: view.origin).intersection(shown) }.filter { !$0.isNull }
            .flatMap(Self.alarm)
        let content = Layer(
            .group(screen.layers), transform: Projection(tx: view.minX, ty: view.minY),
            clip: Path(rectangle: CGRect(origin: .zero, size: view.size)))
        return DisplayList(
            size: page.size, scale: screen.scale,
            layers: [Layer(.drawing(Drawing(paper))), content, Layer(.drawing(Drawing(alarms + captions)))])
    }

    /// A hairline gets a ring that is wide enough to see, and is itself left as it is.
    private static func alarm(around box: CGRect) -> [Command] {
        let isThin: Bool = min(box.width, box.height) < 4
        let ring = Path(rounded: box.insetBy(dx: isThin ? -6 : -1, dy: isThin ? -6 : -1), radius: isThin ? 6 : 2)
        return (isThin ? [] : [.fill(ring, .solid(alarm.faded(to: 0.18)))])
            + [.stroke(ring, .solid(.white), width: 4), .stroke(ring, .solid(alarm), width: 2)]
    }

    /// Where to scroll so that no bar hides the marks. What the engine logged is marked by its section's first group.
    private static func aim(at observation: Observation, in lint: LintContext) throws -> (ScrollPosition, [CGRect]) {
        let view: ScrollView = lint.view
        let axis: Axis = lint.axis
        var position: ScrollPosition = observation.position ?? ScrollPosition()
        var marks: [CGRect] = observation.marks
        if marks.isEmpty, let section = observation.section,
            let outline = try section == 0 ? lint.outline(of: 0) : lint.measuredOutline(of: section)
        {
            position.offset = outline.frame.start(axis)
            let sample: Sample = try lint.sample(at: position)
            let facts: SectionFacts? = outline.facts
            let own: CGRect? = sample.elements.first {
                $0.id.section == section && observation.span != nil && facts?.spans[$0.id.kind] == observation.span
            }?.box(scrolling: axis)
            let group: LayoutGuide? = sample.groups.first { $0.section == section }
            marks = [
                own ?? group.map { $0.frame.moved(along: axis.cross, by: -($0.sidewaysOffset ?? 0)) } ?? outline.frame
            ]
        }
        let visible: CGRect = try view.viewport(at: position).visibleRect
        if observation.rule != .pinnedOccluded, let mark = marks.first,
            mark.start(axis) < visible.start(axis) || mark.end(axis) > visible.end(axis)
        {
            position.offset = mark.start(axis) - visible.size[axis] / 4
        }
        return (try view.clamped(position), marks)
    }
}
