import Foundation
import LayoutshotLayout
import LayoutshotScene

/// A dragged cell and everything around it in one frame.
struct DraggedCell {
    let id: ElementID
    /// All that is in view, back to front.
    let elements: [ScreenElement]
    /// From 0, in its place, to 1, under the finger.
    let lift: Double
}

/// The place that a dragged cell's item has for now, and the scene that is laid out with it there.
final class Movement {
    let source: ElementID
    private(set) var place: ElementID
    /// The caller scrolls it.
    var state: TimelineState
    private let original: TimelineState
    private let scenes: SceneSequence
    private var displacements: Displacements
    /// The cell that last made way. The finger must leave it first, or cells of two sizes would swap for ever.
    private var lastDisplaced: Displacements.Key?
    private var map: UpdateMap = .init([])

    /// - Parameter settling: Seconds that cells take to make way.
    init(of source: ElementID, in state: TimelineState, scenes: SceneSequence, settling: Double) {
        self.source = source
        self.state = state
        self.scenes = scenes
        place = source
        original = state
        displacements = Displacements(duration: settling)
    }

    private var scrollView: ScrollView { state.laidOut.scrollView }

    /// A cell where the layout has it, in view or not.
    func cell(_ id: ElementID) throws -> ScreenElement? {
        let viewport: Viewport = try scrollView.prepare(at: state.position)
        return try scrollView.placement.cell(section: id.section, item: id.item, viewport: viewport)
            .map(scrollView.transform(for: viewport).view)
    }

    /// Lets the layout place the item for a finger at `point` of the viewport.
    ///
    /// - Parameter wanted: The place to propose; nil for that of the cell under the finger.
    func drag(to point: CGPoint, proposing wanted: ElementID?, at time: Double) throws {
        let under: ScreenElement? = try state.laidOut.screen(at: state.position).elements.last {
            $0.attributes.isSelectable && $0.attributes.list?.isHeaderCell != true && $0.screenFrame.contains(point)
        }
        if under.map(key) != lastDisplaced { lastDisplaced = nil }
        let proposed: ElementID = wanted ?? (lastDisplaced == nil ? under?.id : nil) ?? place
        let center: CGPoint = try slot().contentPoint(at: point, direction: scrollView.direction)
        let target: ElementID =
            try (scrollView.placement as? any ReorderingPlacement)?.target(
                forMoving: place, proposed: proposed, at: center)
            ?? proposed
        guard target != place else {
            return try state.laidOut.gestureObserver?.updateMovement(to: place, at: center) ?? ()
        }
        try Self.check(.cell(section: target.section, item: target.item), for: source, in: original.laidOut)
        lastDisplaced = under.map(key)
        let before: [Displacements.Key: CGRect] = try frames()
        try move(to: .cell(section: target.section, item: target.item), at: center)
        displacements.add(from: before, to: try frames(), at: time)
    }

    /// Everything in view, with the cell `lift` of the way from its place to the finger.
    func picture(fingerAt point: CGPoint, lift: Double, at time: Double) throws -> DraggedCell {
        let screen: Screen = try scrollView.surroundings(at: state.position)
        let resting: ScreenElement = try screen[place] ?? slot()
        func shown(_ element: ScreenElement) -> ScreenElement {
            displacements.showing(element, as: key(of: element), at: time, direction: screen.direction)
        }
        var raised: [ScreenElement] = [
            ElementTransition(destination: resting, start: shown(resting), end: try held(at: point))
                .moving(at: lift, isMirrored: screen.direction == .rightToLeft).element
        ]
        let travel = CGPoint(
            x: raised[0].viewCenter.x - resting.viewCenter.x, y: raised[0].viewCenter.y - resting.viewCenter.y)
        raised += screen.elements.filter { $0.belongs(to: place) && $0.id != place && $0.attributes.role != .separator }
            .map { $0.displaced(by: travel, direction: screen.direction) }
        let view: CGRect = scrollView.viewFrame(on: screen)
        let others: [ScreenElement] = screen.elements.filter { !$0.belongs(to: place) }.map(shown)
        return DraggedCell(id: place, elements: others.filter { $0.screenFrame.overlaps(view) } + raised, lift: lift)
    }

    /// Throws, with the arithmetic of a batch update, unless an item can go from `source` to `target`.
    static func check(_ target: ElementID, for source: ElementID, in laidOut: LaidOutScene) throws {
        var arithmetic = BatchArithmetic(
            [UpdateItem(before: source.place, after: target.place)], counts: laidOut.scrollView.context.itemCounts)
        arithmetic.sectionName = { "section '\(laidOut.scene.id(ofSection: $0))'" }
        try arithmetic.check()
    }

    private func move(to target: ElementID, at center: CGPoint) throws {
        place = target
        map = UpdateMap([UpdateItem(before: source.place, after: target.place)])
        if state.laidOut.runsApp, let observer = state.laidOut.gestureObserver {
            try observer.updateMovement(to: target, at: center)
            try state.follow(observer.takeAppChange(), shift: 0, in: scenes)
            return try state.laidOut.notify(.didChange)
        }
        // Every order is one move from the first, so the scene does not remember the places on the way.
        let move = BatchUpdate.Move(
            from: ItemPath(source, in: original.laidOut.scene), to: ItemPath(target, in: original.laidOut.scene))
        let revision = try Revision(of: original.laidOut.scene, by: BatchUpdate(move: [move]))
        var next: TimelineState = original
        next.carrySelection(through: revision)
        next.laidOut = try scenes.layOut(updated: revision.scene, keepsTemplates: true)
        try next.laidOut.gestureObserver?.updateMovement(to: target, at: center)
        next.position = try next.laidOut.scrollView.clamped(state.position)
        state = next
    }

    private func slot() throws -> ScreenElement {
        if let cell = try cell(place) { return cell }
        throw LayoutshotError(
            .noSuchItem, "the layout does not place item \(place.item) of section \(place.section)",
            hint: "a dragged cell needs a place at every index that it passes")
    }

    private func held(at point: CGPoint) throws -> ScreenElement {
        let slot: ScreenElement = try slot()
        var attributes: LayoutElement = slot.attributes
        attributes.center = slot.contentPoint(at: point, direction: scrollView.direction)
        if let placement = scrollView.placement as? any ReorderingPlacement {
            let answer: LayoutElement = try placement.attributes(forMoving: slot.attributes, at: attributes.center)
            try attributes.take(animatedPartsOf: answer, itemCounts: scrollView.context.itemCounts)
        }
        return scrollView.transform(for: try scrollView.viewport(at: state.position)).view(attributes)
    }

    private func frames() throws -> [Displacements.Key: CGRect] {
        Dictionary(try scrollView.surroundings(at: state.position).elements.map { (key(of: $0), $0.viewFrame) }) { $1 }
    }

    private func key(of element: ScreenElement) -> Displacements.Key {
        var id: ElementID = element.id
        guard let item = element.attributes.followedItem,
            let old = map.oldPlace(of: UpdateItem.Place(section: id.section, item: item))
        else { return Displacements.Key(id: id, isOfItem: false) }
        id.section = old.section
        id.item = old.item ?? item
        return Displacements.Key(id: id, isOfItem: true)
    }
}

extension ElementID {
    fileprivate var place: UpdateItem.Place { UpdateItem.Place(section: section, item: item) }
}

extension ItemPath {
    /// By the section's id, since another's id may be this one's index.
    fileprivate init(_ cell: ElementID, in scene: Scene) {
        self.init(section: scene.id(ofSection: cell.section), item: String(cell.item))
    }
}
