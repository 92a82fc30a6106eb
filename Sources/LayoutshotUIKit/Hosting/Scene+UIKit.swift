import LayoutshotLayout
import LayoutshotScene

extension SceneLayout {
    /// An app's own UIKit layout. The scene's sections give the counts, and its templates draw the cells.
    ///
    /// - Parameter make: Called afresh for each device and variant, on the caller's thread, with `UIScreen.main`,
    ///   `UIDevice.current` and the traits following that variant.
    public static func uikit(_ make: @escaping @MainActor @Sendable () throws -> UICollectionViewLayout) -> SceneLayout
    {
        uikit { (_: UICollectionView) in try make() }
    }

    /// An app's own UIKit layout, with a collection view to set up: its delegate, data source, insets or selection.
    ///
    /// With a data source, the scene's sections are cut or padded to its counts.
    ///
    /// - Parameter make: Is given a view of the right size and safe area, and returns its layout. Pass anything that
    ///   is held weakly through ``UICollectionView/keep(_:)``.
    public static func uikit(
        _ make: @escaping @MainActor @Sendable (_ view: UICollectionView) throws -> UICollectionViewLayout
    ) -> SceneLayout {
        .custom { HostedView($0, make: make) }
    }
}

extension Scene {
    /// Runs UIKit code of your own on this scene's device, as in a unit test of a layout.
    ///
    /// - Returns: What `work` returns, and the warnings that it gave rise to.
    /// - Throws: What `work` throws, or `LayoutshotError` where UIKit would have raised an exception.
    @discardableResult
    public func runUIKit<Value>(_ work: @MainActor () throws -> Value) throws -> (value: Value, warnings: [Diagnostic])
    {
        let host = Host(variant)
        host.locale = locale
        return (try host.run(work), host.log.warnings)
    }
}
