import Foundation
import LayoutshotLayout

/// Gives a layout its counts, bounds, insets, traits and delegate, and shows the data source's cells.
///
/// In a scene that templates draw, the data source is asked for counts only.
open class UICollectionView: UIScrollView {
    public enum ScrollDirection: Int, Sendable {
        case vertical, horizontal

        var lowered: Axis { self == .vertical ? .vertical : .horizontal }
    }

    public enum ElementCategory: UInt, Sendable { case cell, supplementaryView, decorationView }

    public enum SelfSizingInvalidation: Int, Sendable { case disabled, enabled, enabledIncludingConstraints }

    public nonisolated static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
    public nonisolated static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

    /// An object of its own, so that a scene can tell that the app has set no other.
    static let defaultBackground: UIColor = .init(lowered: .systemBackground)

    open var allowsSelection: Bool = true
    open var allowsMultipleSelection: Bool = false
    open var allowsSelectionDuringEditing: Bool = false
    open var allowsMultipleSelectionDuringEditing: Bool = false
    open var isEditing: Bool = false {
        didSet { noteStateOfCells() }
    }
    /// Nothing is ever fetched ahead.
    open var isPrefetchingEnabled: Bool = true
    open weak var prefetchDataSource: (any UICollectionViewDataSourcePrefetching)?
    /// Cells are measured again after a reload, an update or an invalidation, whatever this says.
    open var selfSizingInvalidation: SelfSizingInvalidation = .enabled

    // Nothing is ever dragged out or dropped in, and nothing has the keyboard's focus.
    open weak var dragDelegate: (any UICollectionViewDragDelegate)?
    open weak var dropDelegate: (any UICollectionViewDropDelegate)?
    open var dragInteractionEnabled: Bool = true
    open var reorderingCadence: ReorderingCadence = .immediate
    open var isSpringLoaded: Bool = false
    open var allowsFocus: Bool = false
    open var allowsFocusDuringEditing: Bool = false
    open var selectionFollowsFocus: Bool = false
    open var remembersLastFocusedIndexPath: Bool = false

    open var backgroundView: UIView? {
        didSet {
            if !host.runsCells { host.warnOfNoEffect("backgroundView", hint: "set the scene's background") }
            oldValue?.removeFromSuperview()
            if let backgroundView { insertSubview(backgroundView, at: 0) }
            backgroundView?.frame = bounds
        }
    }

    open weak var delegate: (any UICollectionViewDelegate)? {
        didSet {
            expected.delegate = delegate != nil
            driver.invalidate { $0.isEverything = true }
        }
    }

    open weak var dataSource: (any UICollectionViewDataSource)? {
        didSet {
            expected.dataSource = dataSource != nil
            if dataSource !== oldValue { reloadData() }
        }
    }

    open var collectionViewLayout: UICollectionViewLayout {
        didSet {
            guard collectionViewLayout !== oldValue else { return }
            sceneDriver?.appChanges?.noteNewLayout()
            driver.change(from: oldValue)
        }
    }

    open override var bounds: CGRect {
        willSet {
            guard newValue != bounds else { return }
            if newValue.size == bounds.size { sceneDriver?.viewWillScroll() }
            driver.boundsWillChange(to: newValue)
        }
        didSet {
            guard bounds != oldValue else { return }
            backgroundView?.frame = bounds
            setNeedsLayout()
        }
    }

    /// Which of the weak references have been set.
    private(set) var expected: (delegate: Bool, dataSource: Bool) = (false, false)
    private(set) lazy var driver: LayoutDriver = .init(view: self)
    private(set) lazy var viewFactory: ViewFactory = .init(view: self)
    private(set) lazy var elementViews: ElementViews = .init(view: self)
    private(set) lazy var viewSizes: ViewSizes = .init(view: self)
    /// Nil unless this is the view that a scene scrolls.
    var sceneDriver: SceneDriver?
    /// Goes up whenever the data source may have other content for an index path.
    var contentVersion: Int = 0
    var selection: [IndexPath] = []
    var highlighted: IndexPath?
    var gestures: GestureState = .init()
    /// The updates of a batch that is being gathered.
    var batch: [UICollectionViewUpdateItem]?
    /// The completion handlers of the batches inside it.
    var batchCompletions: [(Bool) -> Void] = []
    var cachedCounts: [Int]?
    private var kept: [AnyObject] = []

    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        setUp()
    }

    public required init?(coder: NSCoder) {
        collectionViewLayout = UICollectionViewFlowLayout()
        super.init(frame: .zero)
        setUp()
        (coder as? NibCoder)?.decode(into: self)
    }

    private func setUp() {
        collectionViewLayout.attachedView = self
        guard host.runsCells else { return }
        backing.background = Self.defaultBackground
        backing.masksToBounds = true
        driver.content = ViewContent(host: host, sizes: viewSizes)
    }

    /// Keeps a delegate or a data source alive for as long as the view, as a view controller would. Not part of UIKit.
    @discardableResult
    public func keep<Object: AnyObject>(_ object: Object) -> Object {
        kept.append(object)
        return object
    }

    /// Gives the view a data source with this many items in each section. Not part of UIKit.
    public func setItemCounts(_ counts: [Int]) { dataSource = keep(CountedDataSource(counts: counts)) }

    open var numberOfSections: Int { itemCounts.count }

    open func numberOfItems(inSection section: Int) -> Int {
        guard !itemCounts.indices.contains(section) else { return itemCounts[section] }
        host.fail(
            LayoutshotError(
                .noSuchSection,
                "the layout asked for the items of section \(section), and there are \(itemCounts.count) sections",
                hint: "UIKit raises an exception here too"))
        return 0
    }

    open func reloadData() {
        cachedCounts = nil
        contentVersion += 1
        selection = []
        highlighted = nil
        sceneDriver?.appChanges?.noteReload()
        driver.invalidate { $0.isEverything = true }
    }

    open func setCollectionViewLayout(
        _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
    ) {
        collectionViewLayout = layout
        if animated { sceneDriver?.appChanges?.noteAnimation() }
        if let completion { afterAnimation { completion(true) } }
    }

    // MARK: Updates

    open var hasUncommittedUpdates: Bool { batch != nil }

    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        gatherBatch(updates, completion: completion)
    }

    open func insertItems(at indexPaths: [IndexPath]) { add(indexPaths.map { .init(.insert, after: $0) }) }
    open func deleteItems(at indexPaths: [IndexPath]) { add(indexPaths.map { .init(.delete, before: $0) }) }
    open func reloadItems(at indexPaths: [IndexPath]) { add(indexPaths.map { .init(.reload, before: $0, after: $0) }) }
    open func reconfigureItems(at indexPaths: [IndexPath]) {
        add(indexPaths.map { .init(.reload, before: $0, after: $0) })
    }

    open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        add([.init(.move, before: indexPath, after: newIndexPath)])
    }

    open func insertSections(_ sections: IndexSet) {
        add(sections.map { .init(.insert, after: IndexPath(wholeSection: $0)) })
    }
    open func deleteSections(_ sections: IndexSet) {
        add(sections.map { .init(.delete, before: IndexPath(wholeSection: $0)) })
    }
    open func reloadSections(_ sections: IndexSet) {
        add(sections.map { .init(.reload, before: IndexPath(wholeSection: $0)) })
    }

    open func moveSection(_ section: Int, toSection newSection: Int) {
        add([.init(.move, before: IndexPath(wholeSection: section), after: IndexPath(wholeSection: newSection))])
    }

    // MARK: Selection and scrolling

    open var indexPathsForSelectedItems: [IndexPath]? { selection }

    /// As in UIKit, the delegate is not told.
    open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        guard select(indexPath), let indexPath, !scrollPosition.isEmpty else { return }
        scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
    }

    open func deselectItem(at indexPath: IndexPath, animated: Bool) {
        if animated, selection.contains(indexPath) { sceneDriver?.appChanges?.noteAnimation() }
        selection.removeAll { $0 == indexPath }
    }

    open func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        guard require(indexPath) else { return }
        scroll(animated: animated, showing: indexPath) { [unowned self] in
            let frame: CGRect? = layoutAttributesForItem(at: indexPath)?.frame
            return frame.map { offset(showing: $0, at: scrollPosition.fraction(along:)) } ?? contentOffset
        }
    }

    override var activeDelegate: (any UIScrollViewDelegate)? { delegate }

    override func didScroll() {
        if let sceneDriver { sceneDriver.viewDidScroll() } else { super.didScroll() }
    }

    override func scroll(animated: Bool, showing item: IndexPath? = nil, to target: @escaping () -> CGPoint) {
        guard let sceneDriver, sceneDriver.appChanges != nil else {
            return super.scroll(animated: animated, to: target)
        }
        _ = host.attempt { try sceneDriver.scrollForApp(animated: animated, showing: item, to: target) }
    }

    open override func layoutSubviews() { layOutElements() }

    open override func layoutIfNeeded() {
        super.layoutIfNeeded()
        if !driver.isValid { sceneDriver?.layOutForApp() }
    }

    /// Once a scene drives the view, it makes the passes.
    func layOutElements() {
        if sceneDriver?.hasStarted != true { _ = host.attempt { try driver.layOut() } }
    }

    override func noteChange(of property: String) {
        guard !host.runsCells, property != "backgroundColor" else { return }
        host.warnOfNoEffect("the collection view's \(property)", hint: "change the layout attributes instead")
    }

    /// The data source's answers, which stand until a reload or an update. A scene's sections may replace them.
    var itemCounts: [Int] {
        if let counts = sceneDriver?.itemCounts ?? cachedCounts { return counts }
        guard let dataSource else { return [] }
        let counts: [Int] = host.attempt { try dataSource.checkedCounts(in: self) } ?? []
        cachedCounts = counts
        return counts
    }

    /// Calls an optional method of the delegate or the data source; nil if it is not implemented.
    func answer<Value>(_ call: () -> Value?) -> Value? { OptionalCall.answer(call) }

    /// What the default implementation of an optional method returns.
    func standIn<Value>(_ value: Value) -> Value {
        OptionalCall.noteDefault()
        return value
    }
}
