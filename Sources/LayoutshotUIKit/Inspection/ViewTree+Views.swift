import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

@MainActor
extension ViewTree {
    /// Describes a view that has been laid out.
    ///
    /// - Parameters:
    ///   - root: The element's own view.
    ///   - control: The name of the control that it is a part of.
    init(of view: UIView, in root: UIView, scale: CGFloat, depth: Int = 0, control: String? = nil) throws {
        let record: ViewRecord = view.record(in: root, depth: depth)
        self.init(record: record, name: control.map { "\($0).\(record.name)" } ?? record.name, kind: Kind(of: view))
        isShown = !view.isHidden && view.alpha > 0 && frame.parts.allSatisfy(\.isFinite)
        guard isShown else { return }
        let layer: CALayer = view.backing
        clips = layer.masksToBounds || layer.mask != nil
        isTransformed = view !== root && !CATransform3DIsIdentity(layer.transform)
        let context = PaintingContext(scale: scale)
        drawing = try ViewPainter.commands(of: layer, size: view.bounds.size, in: context) { $0.superview === view }
        texts = context.texts
        if !drawing.isEmpty, !frame.isEmpty { extent = coveredBox(of: view) }
        let holder: String? = control ?? (kind == .control && view !== root ? name : nil)
        children = try layer.sublayersByDepth.compactMap(\.view).map {
            try ViewTree(of: $0, in: root, scale: scale, depth: depth + 1, control: holder)
        }
    }

    /// A bare label covers only its lines, and an image that fills its view may spill past that.
    private func coveredBox(of view: UIView) -> CGRect {
        let layer: CALayer = view.backing
        guard !isTransformed, layer.shadowOpacity == 0 else { return frame }
        if view is UILabel, layer.backgroundPaint == nil, layer.borderWidth == 0, let text = texts.first {
            return text.frame.moved(by: frame.origin).intersection(frame)
        }
        guard view is UIImageView, view.contentMode == .scaleAspectFill, !clips else { return frame }
        return Command.bounds(of: drawing).moved(by: frame.origin)
    }
}

extension ViewTree.Kind {
    fileprivate init(of view: UIView) {
        switch view {
        case is UIWindow: self = .window
        case is UIControl: self = .control
        case is UIScrollView: self = .scrollView
        default: self = .view
        }
    }
}
