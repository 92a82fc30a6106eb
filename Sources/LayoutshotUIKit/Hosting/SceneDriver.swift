import Foundation
import LayoutshotLayout

/// Puts a collection view where a scene wants it, through the view's `LayoutDriver`.
///
/// A scene counts the content offset from the top, with everything above measured.
@MainActor
final class SceneDriver {
    unowned let view: UICollectionView
    /// Whether the app's data source gives the counts and the cells. If not, the scene's sections and templates do.
    let appOwnsContent: Bool
    /// The scene's counts, where they stand for the data source's.
    private(set) var itemCounts: [Int]?
    private(set) var hasStarted: Bool = false
    /// Whether it is the scene that sets the content offset.
    private(set) var isMoving: Bool = false
    private(set) var isShowing: Bool = false
    /// The attributes subclasses that have been looked at for properties which only a cell could apply.
    var inspectedClasses: Set<ObjectIdentifier> = []

    /// Nil unless a timeline is playing an app's own content.
    var appChanges: AppChangeLog?
    /// The content of a timeline's update, until its changes are told.
    var nextContent: (any LayoutContent)?
    /// What the layout said about the change that is being planned; nil if it has not been asked.
    var answers: UpdateAnswers?
    /// Tells the layout that the change which a timeline began is over.
    var finishChange: (() -> Void)?
    /// The offset that the delegate last heard of in a timeline. Until one plays, it hears of every move.
    var toldOffset: CGPoint?
    var hasToldOfRelease: Bool = false
    /// Where the scene last had the view.
    var shownPosition: ScrollPosition = .init()
    private weak var startedLayout: UICollectionViewLayout?

    /// The view keeps the driver.
    @discardableResult
    init(view: UICollectionView, appOwnsContent: Bool) {
        self.view = view
        self.appOwnsContent = appOwnsContent
        view.sceneDriver = self
    }

    var driver: LayoutDriver { view.driver }
    var layout: UICollectionViewLayout { view.collectionViewLayout }

    /// How far the layout or the app has moved the view since the scene showed it, in points.
    var offsetShift: CGFloat { offsetFromRest(of: driver.layoutBounds.origin) - shownPosition.offset }
    /// The same across the layout's axis.
    var crossShift: CGFloat { position(of: driver.layoutBounds.origin).crossOffset - shownPosition.crossOffset }

    /// Lays the first scene's content out at rest. An app has already made any later change itself.
    func placement(for content: any LayoutContent) throws -> any Placement {
        if hasStarted, !appOwnsContent { nextContent = content } else { take(content) }
        if startedLayout !== layout { try start() }
        return DrivenPlacement(view: view)
    }

    /// Scrolls to where the scene wants the view, with everything before that measured.
    func show(_ viewport: Viewport) throws {
        let axis: Axis = view.axis
        let length: CGFloat = view.bounds.size[axis]
        // Measuring does not change a distance from the top.
        driver.appliesOffsetAdjustments = false
        isShowing = true
        defer {
            driver.appliesOffsetAdjustments = appChanges != nil
            isShowing = false
        }
        driver.givenViewport = nil
        try measure(upTo: viewport.bounds.end(axis) - length)
        driver.givenViewport = viewport
        driver.prepareIfNeeded()
        if layout.isMeasuredByEngine { view.contentSize = layout.collectionViewContentSize }
        // The end is found by asking for an offset far beyond it, which no app's code should see.
        var offset: CGPoint = viewport.bounds.origin
        if offset[axis] > view.lastOffset(along: axis) + length { offset[axis] = view.lastOffset(along: axis) }
        warnOfStiffEdge(at: offset)
        move(to: offset)
        try driver.settle()
        shownPosition = position(of: offset)
        if type(of: view) != UICollectionView.self { view.layoutSubviews() }
    }

    /// Makes sure that a scene's query is answered at its own viewport.
    func catchUp(with viewport: Viewport) throws {
        let shown: Viewport? = driver.givenViewport
        if !driver.isValid || shown?.bounds != viewport.bounds || shown?.sectionOffsets != viewport.sectionOffsets {
            try show(viewport)
        }
    }

    /// Runs `work` with the counts that the scene was laid out with, whatever the app's data source comes to say.
    /// A timeline needs no such care, since it takes on what the app does.
    func holdingCounts<Value>(_ work: () throws -> Value) rethrows -> Value {
        guard hasStarted, itemCounts == nil, appChanges == nil else { return try work() }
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

    func take(_ content: any LayoutContent) {
        driver.content = content
        guard !appOwnsContent else { return }
        itemCounts = content.itemCounts
        (view.dataSource as? CountedDataSource)?.counts = content.itemCounts
    }

    /// - Parameter offset: A content offset in the engine's coordinates.
    func offsetFromRest(of offset: CGPoint) -> CGFloat { offset[view.axis] + driver.insets.start(view.axis) }

    /// - Parameter offset: A content offset in the engine's coordinates.
    func position(of offset: CGPoint) -> ScrollPosition {
        let across: Axis = view.axis.cross
        return ScrollPosition(
            offset: offsetFromRest(of: offset), crossOffset: offset[across] + driver.insets.start(across))
    }

    private func start() throws {
        hasStarted = true
        startedLayout = layout
        driver.appliesOffsetAdjustments = false
        driver.givenViewport = nil
        driver.invalidate { $0.isEverything = true }
        view.axis = layout.declaredAxis ?? view.axis
        move(to: view.restingOffset)
        driver.chooseAxis()
        // Carousels set their insets in `prepare`, which moves the resting place.
        for _ in 0..<2 {
            move(to: CGPoint(x: 0 - driver.insets.leading, y: 0 - driver.insets.top))
            try driver.settle()
        }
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
        view.contentOffset = driver.flipped(offset: offset)
        isMoving = false
    }
}
