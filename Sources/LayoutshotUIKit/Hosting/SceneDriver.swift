import Foundation
import LayoutshotLayout

/// Puts a collection view where a scene wants it, through the view's `LayoutDriver`.
///
/// A scene has the last word on the content offset, which it counts from the top with everything above measured.
@MainActor
final class SceneDriver {
    unowned let view: UICollectionView
    /// Whether the app's data source gives the counts and the cells. If not, the scene's sections and templates do.
    let appOwnsContent: Bool
    /// The scene's counts, where they stand for the data source's.
    private(set) var itemCounts: [Int]?
    /// Tells the layout that the change which a timeline began is over.
    var finishChange: (() -> Void)?

    private(set) var hasStarted: Bool = false
    private var isMoving: Bool = false
    /// The attributes subclasses that have been looked at for properties which only a cell could apply.
    private var inspectedClasses: Set<ObjectIdentifier> = []

    /// The view keeps the driver.
    @discardableResult
    init(view: UICollectionView, appOwnsContent: Bool) {
        self.view = view
        self.appOwnsContent = appOwnsContent
        view.sceneDriver = self
    }

    private var driver: LayoutDriver { view.driver }
    private var layout: UICollectionViewLayout { view.collectionViewLayout }

    /// Lays the first scene's content out at rest. Later content begins an update.
    func placement(for content: any LayoutContent) throws -> any Placement {
        if hasStarted {
            driver.beginUpdate { take(content) }
        } else {
            take(content)
            try start()
        }
        return DrivenPlacement(view: view)
    }

    /// Scrolls to where the scene wants the view, with everything before that measured.
    func show(_ viewport: Viewport) throws {
        // Between new counts and their update items, UIKit asks a layout for no attributes.
        guard driver.update == nil || driver.update?.map != nil else { return driver.prepareIfNeeded() }
        let axis: Axis = view.axis
        let length: CGFloat = view.bounds.size[axis]
        driver.givenViewport = nil
        try measure(upTo: viewport.bounds.end(axis) - length)
        driver.givenViewport = viewport
        driver.prepareIfNeeded()
        if layout.isMeasuredByEngine { view.contentSize = layout.collectionViewContentSize }
        // The end is found by asking for an offset far beyond it, which no app's code should see.
        var offset: CGPoint = viewport.bounds.origin
        if offset[axis] > view.lastOffset(along: axis) + length { offset[axis] = view.lastOffset(along: axis) }
        move(to: offset)
        try driver.settle()
    }

    /// Makes sure that a scene's query is answered at its own viewport.
    func catchUp(with viewport: Viewport) throws {
        if driver.update?.map == nil { driver.update = nil }
        let shown: Viewport? = driver.givenViewport
        if !driver.isValid || shown?.bounds != viewport.bounds || shown?.sectionOffsets != viewport.sectionOffsets {
            try show(viewport)
        }
    }

    /// Runs `work` with the counts that the scene was laid out with, whatever the app's data source comes to say.
    func holdingCounts<Value>(_ work: () throws -> Value) rethrows -> Value {
        guard hasStarted, itemCounts == nil else { return try work() }
        let held: [Int] = view.itemCounts
        let version: Int = view.contentVersion
        itemCounts = held
        defer {
            itemCounts = nil
            view.cachedCounts = held
            if view.contentVersion != version, (try? view.dataSource?.checkedCounts(in: view)) != held {
                view.host.warnOfNoEffect(
                    "changing the number of items during a scroll", hint: "give the screen all of its data beforehand")
            }
        }
        return try work()
    }

    private func take(_ content: any LayoutContent) {
        driver.content = content
        guard !appOwnsContent else { return }
        itemCounts = content.itemCounts
        (view.dataSource as? CountedDataSource)?.counts = content.itemCounts
    }

    private func start() throws {
        hasStarted = true
        driver.appliesOffsetAdjustments = false
        driver.invalidate { $0.isEverything = true }
        view.axis = layout.declaredAxis ?? view.axis
        move(to: view.restingOffset)
        driver.chooseAxis()
        // Carousels set their insets in `prepare`, which moves the resting place.
        for _ in 0..<2 {
            move(to: CGPoint(x: 0 - driver.insets.leading, y: 0 - driver.insets.top))
            try driver.settle()
        }
        warnOfTwoAxes()
    }

    /// Scrolls through whatever before `offset` has not been on screen, so that it is measured.
    private func measure(upTo offset: CGFloat) throws {
        let axis: Axis = view.axis
        while driver.sizing.layoutListens, driver.sizing.frontier < min(offset, view.lastOffset(along: axis)) {
            var next: CGPoint = view.restingOffset
            next[axis] = min(
                max(driver.sizing.frontier + view.bounds.size[axis], next[axis]), offset, view.lastOffset(along: axis))
            guard next[axis] < LayoutLimits.length, driver.sizing.asked.count <= LayoutLimits.elementsInAll else {
                throw LayoutshotError(
                    .limit, "the layout's content never ends", hint: "its content size grows with every pass")
            }
            move(to: next)
            try driver.settle()
            driver.sizing.frontier = next[axis]
        }
    }

    private func move(to offset: CGPoint) {
        isMoving = true
        view.contentOffset = offset
        isMoving = false
    }
}

// What a scene cannot show.
extension SceneDriver {
    /// Warns when it is the app that scrolls.
    func viewWillScroll() {
        if hasStarted, !isMoving { warnOfScrolling() }
        isMoving = false
    }

    func warnOfScrolling() {
        view.host.warnOfNoEffect(
            "setting the content offset", hint: "the scene's `offset` says where the view is scrolled to")
    }

    /// The changes of an app's batch that can be made: with a scene's content, only reloads.
    func admitted(_ items: [UICollectionViewUpdateItem]) -> [UICollectionViewUpdateItem] {
        guard itemCounts != nil, items.contains(where: { $0.updateAction != .reload }) else { return items }
        view.host.warnOfNoEffect(
            "inserting, deleting or moving items", hint: "in a scene, use a timeline's `update` step")
        return []
    }

    /// Wheels and cubes hand their cells an anchor point or a transform of their own, which a template does not apply.
    func warnOfCellGeometry(in attributes: UICollectionViewLayoutAttributes) {
        guard !appOwnsContent, inspectedClasses.insert(ObjectIdentifier(type(of: attributes))).inserted else { return }
        for mirror in sequence(first: Mirror(reflecting: attributes), next: \.superclassMirror)
        where mirror.subjectType != UICollectionViewLayoutAttributes.self {
            for name in mirror.children.compactMap(\.label)
            where ["anchor", "transform", "parallax"].contains(where: { name.lowercased().contains($0) }) {
                view.host.warnOfNoEffect(
                    "\(mirror.subjectType).\(name)",
                    hint: "a cell's apply(_:) is not run; put it in the attributes' own center and transform")
            }
        }
    }

    private func warnOfTwoAxes() {
        let cross: Axis = view.axis.cross
        guard view.contentSize[cross] > view.bounds.size[cross] + 1, !(layout is UICollectionViewCompositionalLayout)
        else { return }
        view.host.warn(
            .uikitTwoAxes,
            "the content is larger than the view on both axes, and only the \(view.axis.rawValue) one scrolls here",
            hint: "set alwaysBounceHorizontal or alwaysBounceVertical to choose the axis")
    }
}
