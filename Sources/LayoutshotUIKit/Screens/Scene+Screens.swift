import Foundation
import LayoutshotLayout
import LayoutshotScene

// Each closure is called afresh for every device and variant, with `UIScreen.main` and the traits following it.
extension Scene {
    /// An app's view controller, with the bars of the navigation and tab controllers that it is or holds.
    ///
    /// Offsets and timelines move its main collection view, which is the largest one on screen.
    ///
    /// - Parameters:
    ///   - device: The screen.
    ///   - waiting: For how many seconds of the scene's own clock the work that the app puts off is run before a
    ///     picture. No real time passes.
    ///   - viewController: Makes the controller. It is called afresh for each variant.
    @MainActor
    public init(
        device: Device = .iPhone16, waiting: TimeInterval = 1,
        viewController: @escaping @MainActor () throws -> UIViewController
    ) {
        self.init(device: device, waiting: waiting, root: .controller(viewController))
    }

    /// An app's collection view, filling the screen, with its data source's cells.
    ///
    /// - Parameters:
    ///   - device: The screen.
    ///   - waiting: As for a controller.
    ///   - collectionView: Makes the view. Pass its data source and delegate through ``UICollectionView/keep(_:)``
    ///     unless something else holds them.
    @MainActor
    public init(
        device: Device = .iPhone16, waiting: TimeInterval = 1,
        collectionView: @escaping @MainActor () throws -> UICollectionView
    ) {
        self.init(device: device, waiting: waiting, root: .collectionView(collectionView))
    }

    /// One view or cell, as wide as the device and as high as it asks to be. The picture is no larger than that.
    ///
    /// - Parameters:
    ///   - device: Gives the width, the scale and the traits.
    ///   - waiting: As for a controller.
    ///   - view: Makes the view and fills it in.
    @MainActor
    public init(device: Device = .iPhone16, waiting: TimeInterval = 1, view: @escaping @MainActor () throws -> UIView) {
        self.init(device: device, waiting: waiting, root: .view(view))
    }

    private init(device: Device, waiting: TimeInterval, root: HostedScreen.Root) {
        let root = Confined(value: root)
        self.init(device: device, layout: .custom { HostedScreen($0, root: root.value, waiting: waiting) })
    }
}
