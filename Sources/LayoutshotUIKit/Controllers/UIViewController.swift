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

    open var title: String?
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

    open func loadView() { view = makePlainView() }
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
        NSDirectionalEdgeInsets(Container(size: viewIfLoaded?.bounds.size ?? .zero).layoutMargins.only(.horizontal))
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

    // MARK: For the library's own subclasses

    /// What it adds to the safe area that its view inherits.
    var addedSafeArea: Insets { additionalSafeAreaInsets.lowered }

    private func makePlainView() -> UIView {
        if let nibName {
            Host.current.warnOfNoEffect(
                "the nib '\(nibName)' of \(type(of: self))", hint: "a controller's view must be made in code")
        }
        let view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        return view
    }
}
