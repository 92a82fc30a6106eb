import Foundation
import LayoutshotLayout
import LayoutshotScene

/// One run of an app's screen that scrolls to the end and back in small steps, and notes each view as it appears.
struct ComparedScroll {
    /// The scroll turns back after this many elements have appeared.
    static let elementLimit: Int = 1_000
    /// A row that scrolls sideways turns back after this many.
    private static let rowLimit: Int = 100
    /// Steps to a screen. Few cells come and go in one step, as under a finger.
    private static let stepsPerScreen: CGFloat = 8
    /// Bounds a scroll through content that is long and nearly empty.
    private static let stepLimit: Int = 4_000

    /// An element as it came on screen.
    struct Appearance {
        /// Names it in every run that takes the same steps.
        struct Key: Hashable {
            let id: ElementID
            /// How often it had appeared before.
            let repeats: Int
        }

        let key: Key
        let element: LayoutElement
        let position: ScrollPosition
        let tree: ViewTree
        /// What its view showed before; nil for a new view.
        let previous: ElementID?
    }

    private(set) var appearances: [Appearance] = []
    /// Where it turned back, if that was before the end.
    private(set) var turningOffset: CGFloat?
    private(set) var counts: [ReuseCount] = []
    private let laidOut: LaidOutScene
    private var shown: [LayoutElement] = []
    private var repeats: [ElementID: Int] = [:]
    private var walkedRows: Set<Int> = []

    private var view: ScrollView { laidOut.scrollView }

    /// - Parameter laidOut: A scene of the app's views that has not been used yet.
    init(_ laidOut: LaidOutScene, reusing: Bool) throws {
        self.laidOut = laidOut
        try show(ScrollPosition())
        try laidOut.viewInspector?.beginComparedScroll(reusing: reusing)
        var offsets: [CGFloat] = [0]
        while let offset = offsets.last {
            try walkRows(at: offset)
            let next: CGFloat = try view.clamped(ScrollPosition(offset: offset + step(along: view.axis))).offset
            guard next > offset else { break }
            guard appearances.count < Self.elementLimit, offsets.count < Self.stepLimit else {
                turningOffset = offset
                break
            }
            try show(ScrollPosition(offset: next))
            offsets.append(next)
        }
        for offset in offsets.dropLast().reversed() { try show(ScrollPosition(offset: offset)) }
        counts = try laidOut.viewInspector?.reuseCounts() ?? []
    }

    private func step(along axis: Axis) -> CGFloat { max(1, view.context.container.size[axis] / Self.stepsPerScreen) }

    /// Scrolls each row that has come into view sideways to its end, and back.
    private mutating func walkRows(at offset: CGFloat) throws {
        for section in shown.filter({ $0.sidewaysOffset != nil }).map(\.id.section)
        where walkedRows.insert(section).inserted {
            let limit: Int = appearances.count + Self.rowLimit
            var positions: [ScrollPosition] = [ScrollPosition(offset: offset)]
            var distance: CGFloat = 0
            while appearances.count < limit, positions.count < Self.stepLimit {
                let next: ScrollPosition = try view.clamped(
                    ScrollPosition(offset: offset, sectionOffsets: [section: distance + step(along: view.axis.cross)]))
                guard let reached = next.sectionOffsets[section], reached > distance else { break }
                distance = reached
                try show(next)
                positions.append(next)
            }
            for position in positions.dropLast().reversed() { try show(position) }
        }
    }

    private mutating func show(_ position: ScrollPosition) throws {
        let before = Set<ElementID>(shown.map(\.id))
        shown = try laidOut.screen(at: position).elements.map(\.attributes).filter { $0.id.category != .decoration }
        for element in shown.sorted(by: { $0.id < $1.id }) where !before.contains(element.id) {
            guard let tree = try laidOut.viewTree(of: element) else { continue }
            appearances.append(
                Appearance(
                    key: Appearance.Key(id: element.id, repeats: repeats[element.id, default: 0]), element: element,
                    position: position, tree: tree,
                    previous: try laidOut.viewInspector?.previousElement(inViewOf: element.id)))
            repeats[element.id, default: 0] += 1
        }
    }
}
