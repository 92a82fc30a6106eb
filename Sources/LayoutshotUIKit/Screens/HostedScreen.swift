import Foundation
import LayoutshotLayout
import LayoutshotScene

/// An app's controller, collection view or view in a window, for one variant of a scene.
final class HostedScreen: HostedLayout {
    enum Root {
        case controller(@MainActor () throws -> UIViewController)
        case collectionView(@MainActor () throws -> UICollectionView)
        case view(@MainActor () throws -> UIView)
    }

    let host: Host
    /// Nil until the app's code has run.
    private(set) var screen: AppScreen?
    private let root: Root
    private let waiting: TimeInterval

    init(_ variant: SceneLayout.Variant, root: Root, waiting: TimeInterval) {
        host = Host(variant)
        host.runsCells = true
        self.root = root
        self.waiting = waiting
    }

    func attach(to scene: Scene, measurers: MeasurementCache, scale: CGFloat) throws -> LayoutAttachment {
        guard (0...AppQueue.waitingLimit).contains(waiting) else {
            throw LayoutshotError(
                .limit, "the scene waits for \(waiting.text) seconds",
                hint: "the limits are 0 and \(AppQueue.waitingLimit.text)")
        }
        host.measurers = measurers
        host.locale = scene.locale
        host.waiting = waiting
        let hosted = Confined<HostedScreen>(value: self)
        return try host.run {
            let isFirst: Bool = hosted.value.screen == nil
            let screen: AppScreen = try hosted.value.screen ?? AppScreen(hosted.value.root, scene: scene)
            hosted.value.screen = screen
            if !isFirst { screen.follow(scene) }
            return try screen.attachment(to: scene, isFirst: isFirst, scale: scale)
        }
    }

    func placement(in context: LayoutContext) throws -> any Placement {
        host.send(to: context.log)
        let content = Confined<any LayoutContent>(value: context.content)
        let size: CGSize = context.container.size
        return try host.run { [screen, host] in
            try screen?.collectionView?.sceneDriver?.placement(for: content.value)
                ?? WholeViewPlacement(
                    contentSize: size, host: host, window: screen?.loneView == nil ? screen?.window : nil)
        }
    }
}
