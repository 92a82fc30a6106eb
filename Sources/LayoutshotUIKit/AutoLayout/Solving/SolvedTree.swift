import Foundation
import LayoutshotAutoLayout

/// The frames that a solution gives, in whole pixels.
@MainActor
struct SolvedTree {
    let builder: SystemBuilder
    let solution: Solution
    let scale: CGFloat

    /// Each edge goes to the nearest pixel in the root's coordinates, and a size is the distance between two edges.
    init(builder: SystemBuilder, solution: Solution, scale: CGFloat) {
        self.builder = builder
        self.solution = solution
        self.scale = scale
        for node in builder.nodes {
            let outer: CGPoint = node.parent?.exactOrigin ?? .zero
            let local = CGPoint(x: solution.values[node.position(true)], y: solution.values[node.position(false)])
            let size: CGSize = exactSize(of: node)
            let origin = CGPoint(x: outer.x + local.x, y: outer.y + local.y)
            node.exactOrigin = origin
            node.frame =
                node.keepsFrame
                ? CGRect(origin: local, size: size)
                : CGRect(
                    x: rounded(from: outer.x, by: local.x), y: rounded(from: outer.y, by: local.y),
                    width: rounded(from: origin.x, by: size.width), height: rounded(from: origin.y, by: size.height))
        }
    }

    var rootSize: CGSize { builder.nodes[0].frame.size }

    func exactSize(of node: LayoutNode) -> CGSize {
        CGSize(width: max(0, solution.values[node.length(true)]), height: max(0, solution.values[node.length(false)]))
    }

    /// Notes the width that each paragraph got. True if that changes the size that any of them asks for.
    func wrap(_ widths: inout [ObjectIdentifier: CGFloat]) -> Bool {
        var changes: Bool = false
        for node in builder.nodes where node.intrinsicSize.height >= 0 && node.view.wrapsToWidth {
            let width: CGFloat = node.frame.width
            guard width > 0 else { continue }
            widths[ObjectIdentifier(node.view)] = width
            changes = changes || node.view.autoLayout.intrinsicSize(wrappingAt: width) != node.intrinsicSize
        }
        return changes
    }

    /// Finds the margins and safe areas that the views would have in these frames. True if any was assumed wrongly.
    func correct(_ insets: inout [ObjectIdentifier: [(area: LayoutArea, value: UIEdgeInsets)]]) -> Bool {
        let root: UIView = builder.nodes[0].view
        lazy var hasSafeArea: Bool = root.safeAreaInsets != .zero
        let dependent: [LayoutNode] = builder.nodes.filter { node in
            !node.insets.isEmpty
                && (node.insets.contains { $0.area == .readableContent || $0.area == .keyboard }
                    || node.parent != nil && (node.view.preservesSuperviewLayoutMargins || hasSafeArea))
        }
        guard !dependent.isEmpty else { return false }
        var changes: Bool = false
        withFramesInPlace {
            for node in dependent {
                let found: [(area: LayoutArea, value: UIEdgeInsets)] = node.insets.map {
                    ($0.area, $0.area.insets(in: node.view))
                }
                changes = changes || zip(found, node.insets).contains { $0.value != $1.value }
                insets[ObjectIdentifier(node.view)] = found
            }
        }
        return changes
    }

    /// Hands the frames to the views, which take them when their superviews are laid out.
    func apply() {
        let root: LayoutNode = builder.nodes[0]
        if !root.keepsFrame { root.view.frame.size = root.frame.size }
        for node in builder.nodes {
            if let guide = node.guide {
                guide.solvedFrame = node.frame
                continue
            }
            let layout: ViewConstraints = node.view.autoLayout
            for (area, value) in node.insets { layout.solvedInsets[area] = value }
            if let parent = node.parent {
                layout.isSolvedWithSuperview = true
                if !node.keepsFrame, layout.solvedFrame != node.frame {
                    layout.solvedFrame = node.frame
                    parent.view.backing.setNeedsLayout()
                }
            }
            if node.intrinsicSize.height >= 0, node.view.wrapsToWidth, node.frame.width > 0 {
                node.view.wrappingWidth = node.frame.width
            }
            if node.isOpen { applyContentSize(of: node) }
        }
        for node in builder.nodes where node.isOpen { node.view.autoLayout.isStale = false }
        reportAmbiguity()
    }

    /// A collection view's content size is its layout's to give.
    private func applyContentSize(of node: LayoutNode) {
        guard node.scrollView != nil, !(node.view is UICollectionView) else { return }
        let size: CGSize? = node.contentVariable.map {
            CGSize(
                width: rounded(from: 0, by: solution.values[$0]), height: rounded(from: 0, by: solution.values[$0 + 1]))
        }
        guard size != node.view.autoLayout.solvedContentSize else { return }
        node.view.autoLayout.solvedContentSize = size
        node.view.backing.setNeedsLayout()
    }

    /// Moves the layers for a moment. The views are not told, so none of the app's code hears of it.
    private func withFramesInPlace(_ work: () -> Void) {
        let moved: [LayoutNode] = builder.nodes.filter { $0.guide == nil }
        let layers: [CALayer] = moved.map(\.view.backing) + [moved[0].view.backing.superlayer].compactMap { $0 }
        let saved: [(bounds: CGRect, position: CGPoint, origin: CGPoint?, isStale: Bool)] = layers.map {
            ($0.bounds, $0.position, $0.exactOrigin, $0.isLayoutStale)
        }
        for node in moved {
            let layer: CALayer = node.view.backing
            let origin: CGPoint = node.parent == nil ? layer.untransformedFrame.origin : node.frame.origin
            layer.bounds.size = node.frame.size
            layer.position = layer.position(forUntransformedFrame: CGRect(origin: origin, size: node.frame.size))
        }
        work()
        for (layer, old) in zip(layers, saved) {
            layer.bounds = old.bounds
            layer.position = old.position
            layer.exactOrigin = old.origin
        }
        for (layer, old) in zip(layers, saved) { layer.isLayoutStale = old.isStale }
    }

    /// Halves of a pixel round up. The nudge keeps the solver's rounding error from turning one down.
    private func rounded(from start: CGFloat, by distance: CGFloat) -> CGFloat {
        let pixels: Double = Double((start + distance) * scale + 0.5 + 1e-6).rounded(.down)
        return (pixels - Double(start * scale + 0.5 + 1e-6).rounded(.down)) / scale
    }
}
