import Foundation
import LayoutshotLayout

/// Owns a view, and hears when it loads, appears and is laid out.
open class UIViewController: UIResponder, UITraitEnvironment, UITraitChangeObservable {
    /// How far its view has come on its way to the screen.
    enum AppearanceStage {
        case hidden
        /// `viewWillAppear` has been called.
        case announced
        /// `viewIsAppearing` has been called.
        case appearing
        case visible
        /// `viewWillDisappear` has been called.
        case disappearing
    }

    var stage: AppearanceStage = .hidden
    var traitState: TraitState = .init()
    private var hasLoaded: Bool = false

    public let nibName: String?
    public let nibBundle: Bundle?

    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        nibName = nibNameOrNil
        nibBundle = nibBundleOrNil
    }

    public required init?(coder: NSCoder) {
        nibName = nil
        nibBundle = nil
    }

    public override convenience init() { self.init(nibName: nil, bundle: nil) }

    open var title: String? { didSet { titleDidChange() } }
    open var restorationIdentifier: String?
    open override var next: UIResponder? { viewIfLoaded?.superview }

    // MARK: The view

    public private(set) var viewIfLoaded: UIView?
    public var isViewLoaded: Bool { viewIfLoaded != nil }

    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return viewIfLoaded
        }
        set {
            viewIfLoaded?.controller = nil
            viewIfLoaded = newValue
            newValue?.controller = self
        }
    }

    open func loadViewIfNeeded() {
        guard viewIfLoaded == nil, !hasLoaded else { return }
        hasLoaded = true
        traitCollection.performAsCurrent {
            loadView()
            if viewIfLoaded == nil { view = makePlainView() }
            viewDidLoad()
        }
    }

    open func loadView() { view = viewFromNib() ?? makePlainView() }
    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewIsAppearing(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}
    open func didReceiveMemoryWarning() {}

    // MARK: Layout

    open var additionalSafeAreaInsets: UIEdgeInsets = .zero { didSet { viewIfLoaded?.setNeedsLayout() } }
    open var viewRespectsSystemMinimumLayoutMargins: Bool = true
    open var preferredContentSize: CGSize = .zero

    public var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
        let width: CGFloat = viewIfLoaded?.bounds.width ?? 0
        let margins: Insets = Container.systemMargins(
            width: width, systemVersion: Host.current.variant.traits.systemVersion)
        return NSDirectionalEdgeInsets(margins.only(.horizontal))
    }

    open var edgesForExtendedLayout: UIRectEdge = .all { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
    open var extendedLayoutIncludesOpaqueBars: Bool = false { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
    open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .all }
    open var shouldAutorotate: Bool { true }
    open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? { nil }

    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
        for child in children { child.viewWillTransition(to: size, with: coordinator) }
    }

    open func willTransition(
        to newCollection: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        for child in children { child.willTransition(to: newCollection, with: coordinator) }
    }

    open func updateViewConstraints() { viewIfLoaded?.updateConstraints() }
    open func viewWillLayoutSubviews() {}
    open func viewDidLayoutSubviews() {}
    open func viewSafeAreaInsetsDidChange() {}
    open func viewLayoutMarginsDidChange() {}

    // MARK: Traits

    open var traitCollection: UITraitCollection {
        UITraitCollection(base: Host.current.variant.traits, overrides: overridesInForce)
    }

    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { traitOverrides.userInterfaceStyle }
        set { traitOverrides.userInterfaceStyle = newValue }
    }

    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    // MARK: Children

    public internal(set) weak var parent: UIViewController?
    public internal(set) var children: [UIViewController] = []

    open func addChild(_ childController: UIViewController) {
        guard childController.parent !== self else { return }
        childController.removeFromParent()
        childController.willMove(toParent: self)
        children.append(childController)
        childController.parent = self
    }

    open func removeFromParent() {
        guard let parent else { return }
        parent.children.removeAll { $0 === self }
        self.parent = nil
        didMove(toParent: nil)
    }

    open func willMove(toParent parent: UIViewController?) {}
    open func didMove(toParent parent: UIViewController?) {}

    open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) { beginTransition(appearing: isAppearing) }
    open func endAppearanceTransition() { endTransition() }

    // MARK: Bars

    private lazy var ownNavigationItem: UINavigationItem = .init()
    private var ownTabBarItem: UITabBarItem?

    open var navigationItem: UINavigationItem { ownNavigationItem }
    open var navigationController: UINavigationController? { ancestor() }
    open var tabBarController: UITabBarController? { ancestor() }
    open var splitViewController: UISplitViewController? { ancestor() }
    open var hidesBottomBarWhenPushed: Bool = false
    open var toolbarItems: [UIBarButtonItem]?
    open var prefersStatusBarHidden: Bool { false }
    open var prefersHomeIndicatorAutoHidden: Bool { false }
    /// The status bar takes whichever colour can be read on what is under it.
    open var preferredStatusBarStyle: UIStatusBarStyle { .default }
    open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
    open var childForStatusBarStyle: UIViewController? { nil }
    open var childForStatusBarHidden: UIViewController? { nil }

    open var tabBarItem: UITabBarItem! {
        get {
            if let item = ownTabBarItem ?? inheritedTabBarItem { return item }
            ownTabBarItem = UITabBarItem(title: title, image: nil, tag: 0)
            return ownTabBarItem
        }
        set { ownTabBarItem = newValue }
    }

    open func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool) { self.toolbarItems = toolbarItems }
    open func setNeedsStatusBarAppearanceUpdate() {}
    open func setContentScrollView(_ scrollView: UIScrollView?, for edge: NSDirectionalRectEdge = .all) {}

    // MARK: Editing

    private var isInEditingMode: Bool = false
    private lazy var editButton: UIBarButtonItem = .init(title: "Edit")

    open var editButtonItem: UIBarButtonItem { editButton }

    open var isEditing: Bool {
        get { isInEditingMode }
        set { setEditing(newValue, animated: false) }
    }

    open func setEditing(_ editing: Bool, animated: Bool) {
        isInEditingMode = editing
        editButton.title = editing ? "Done" : "Edit"
        editButton.style = editing ? .done : .plain
    }

    // MARK: Unavailable content

    var unavailableContent: UnavailableContent = .init()

    open var contentUnavailableConfiguration: (any UIContentConfiguration)? {
        didSet {
            unavailableContent.isViewStale = true
            viewIfLoaded?.setNeedsLayout()
        }
    }

    open var contentUnavailableConfigurationState: UIContentUnavailableConfigurationState {
        var state = UIContentUnavailableConfigurationState(traitCollection: traitCollection)
        state.searchText = navigationItem.searchController?.searchBar.text
        return state
    }

    open func updateContentUnavailableConfiguration(using state: UIContentUnavailableConfigurationState) {}

    open func setNeedsUpdateContentUnavailableConfiguration() {
        unavailableContent.state = nil
        viewIfLoaded?.setNeedsLayout()
    }

    // MARK: Presenting

    open var modalPresentationStyle: UIModalPresentationStyle = .automatic
    open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
    open var modalPresentationCapturesStatusBarAppearance: Bool = false
    open var isModalInPresentation: Bool = false
    open var definesPresentationContext: Bool = false
    open weak var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?
    open var presentationController: UIPresentationController? { nil }
    open var sheetPresentationController: UISheetPresentationController? { nil }
    open var popoverPresentationController: UIPopoverPresentationController? { nil }
    open var isBeingPresented: Bool { false }
    open var isBeingDismissed: Bool { false }
    open var isMovingToParent: Bool { false }
    open var isMovingFromParent: Bool { false }
    public internal(set) var presentedViewController: UIViewController?
    public internal(set) weak var presentingViewController: UIViewController?

    open func present(_ controller: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil) {
        recordPresentation(of: controller)
        completion?()
    }

    open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
        recordDismissal()
        completion?()
    }

    open func show(_ controller: UIViewController, sender: Any?) {
        guard let navigationController else { return present(controller, animated: true) }
        navigationController.show(controller, sender: sender)
    }

    open func showDetailViewController(_ controller: UIViewController, sender: Any?) {
        show(controller, sender: sender)
    }
    open func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { true }

    open func performSegue(withIdentifier identifier: String, sender: Any?) {
        Host.current.warnOfNoEffect(
            "the segue '\(identifier)'", hint: "storyboards are not read; push the controller in code")
    }

    // MARK: For the library's own subclasses

    /// What it adds to the safe area that its view inherits.
    var addedSafeArea: Insets { additionalSafeAreaInsets.lowered }

    /// The item that stands for it in a tab bar until it is given its own.
    var inheritedTabBarItem: UITabBarItem? { nil }

    /// Called just before `viewWillAppear`, which an override may not pass on.
    func willAppear() {}

    /// As in UIKit, the title of a navigation controller's root is that controller's too, and so its tab's.
    private func titleDidChange() {
        navigationItem.title = title
        ownTabBarItem?.title = title
        if let parent = parent as? UINavigationController, parent.children.first === self { parent.title = title }
    }

    private func makePlainView() -> UIView {
        let view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        return view
    }
}
