import Layoutshot
import LayoutshotScene
import Testing

@testable import LayoutshotUIKit

@MainActor
struct ControllerTests {
    private class Logging: UIViewController {
        var calls: [String] = []

        private func log(_ call: String) { calls.append(call + (viewIfLoaded?.window == nil ? "" : " in window")) }

        override func viewDidLoad() { log("didLoad") }
        override func viewWillAppear(_ animated: Bool) { log("willAppear") }
        override func viewIsAppearing(_ animated: Bool) { log("isAppearing") }
        override func viewDidAppear(_ animated: Bool) { log("didAppear") }
        override func viewWillDisappear(_ animated: Bool) { log("willDisappear") }
        override func viewDidDisappear(_ animated: Bool) { log("didDisappear") }
        override func viewSafeAreaInsetsDidChange() { log("safeArea") }
        override func viewWillLayoutSubviews() { log("willLayout") }
        override func viewDidLayoutSubviews() { log("didLayout") }
    }

    private final class Tiles: UICollectionViewController {
        convenience init() { self.init(collectionViewLayout: UICollectionViewFlowLayout()) }

        override func viewDidLoad() {
            title = "Tiles"
            collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "tile")
        }

        override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 3 }

        override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
            view.dequeueReusableCell(withReuseIdentifier: "tile", for: path)
        }
    }

    private let appearing: [String] = [
        "didLoad", "willAppear", "safeArea in window", "isAppearing in window", "willLayout in window",
        "didLayout in window", "didAppear in window",
    ]

    private func window(showing controller: UIViewController) -> UIWindow {
        let window = UIWindow(on: .current)
        window.rootViewController = controller
        window.layoutIfNeeded()
        return window
    }

    /// Where the first tile starts, on a screen with no safe area of its own.
    private func top(os: SystemVersion = .v18, _ make: @escaping @MainActor () -> UIViewController) throws -> CGFloat? {
        let scene = Scene(viewController: make).with {
            $0.device = Device(width: 390, height: 800, safeArea: Insets(top: 50))
            $0.os = os
        }
        return try scene.frames().screen.cell(0)?.screenFrame.minY
    }

    @Test func aControllerAppearsInTheRecordedOrder() {
        let controller = Logging()
        withExtendedLifetime(window(showing: controller)) { expect(controller.calls, equals: appearing) }
    }

    @Test func aPushSwapsTheViewsAndAPopSwapsThemBack() {
        let first = Logging()
        let second = Logging()
        let navigation = UINavigationController(rootViewController: first)
        let window = window(showing: navigation)
        expect(first.calls, equals: appearing)
        first.calls = []
        first.show(second, sender: nil)
        window.layoutIfNeeded()
        expect(first.calls, equals: ["willDisappear in window", "didDisappear"])
        expect(second.calls, equals: appearing)
        expect(navigation.popViewController(animated: true), equals: second)
        expect([first.view.window, second.parent?.view.window], equals: [window, nil])
    }

    @Test func onlyTheSelectedTabLoads() {
        let tabs = UITabBarController()
        tabs.viewControllers = [Logging(), Logging()]
        tabs.selectedIndex = 1
        withExtendedLifetime(window(showing: tabs)) {
            expect(tabs.children.map(\.isViewLoaded), equals: [false, true])
        }
    }

    @Test func barsPushTheContentDown() throws {
        func navigation(_ change: @escaping @MainActor (UINavigationController) -> Void = { _ in })
            -> @MainActor () -> UIViewController
        {
            {
                let controller = UINavigationController(rootViewController: Tiles())
                change(controller)
                return controller
            }
        }
        expect(try top { Tiles() }, equals: 50)
        expect(try top(navigation()), equals: 94)
        expect(try top(os: .v26, navigation()), equals: 104)
        expect(try top(navigation { $0.navigationBar.prefersLargeTitles = true }), equals: 146)
        expect(try top(navigation { $0.isNavigationBarHidden = true }), equals: 50)
        expect(try top(navigation { $0.navigationBar.isTranslucent = false }), equals: 94)
    }

    @Test func theBarsShowTheTopControllersItems() throws {
        let navigation = UINavigationController(rootViewController: Tiles())
        let tabs = UITabBarController()
        tabs.viewControllers = [navigation, UIViewController()]
        let window = window(showing: tabs)
        expect(tabs.chrome?.tabs.map(\.title), equals: ["Tiles", ""])
        let detail = UIViewController()
        detail.navigationItem.title = "Detail"
        detail.navigationItem.rightBarButtonItem = detail.editButtonItem
        detail.hidesBottomBarWhenPushed = true
        navigation.pushViewController(detail, animated: false)
        window.layoutIfNeeded()
        let chrome = try #require(tabs.chrome)
        expect(chrome.title, equals: "Detail")
        expect(
            (chrome.navigation.leading + chrome.navigation.trailing).map(\.content),
            equals: [.back("Tiles"), .title("Edit")])
        expect(chrome.tabs, equals: [])
    }

    @Test func presentingWarns() throws {
        final class Presenter: UIViewController {
            override func viewDidAppear(_ animated: Bool) { present(UIViewController(), animated: true) }
        }
        expect(try Scene(viewController: { Presenter() }).warningRules(), equals: ["uikit-no-effect"])
    }

    @Test func aControllerKnownOnlyByItsTypeIsMade() {
        let type: UIViewController.Type = Logging.self
        expect(type.init() is Logging, equals: true)
    }
}
