import Foundation
import LayoutshotLayout

/// A rectangle of a view that constraints can refer to.
enum LayoutArea {
    case alignmentRect
    case margins
    case safeArea
    case readableContent
    case keyboard
    case scrollFrame
    case scrollContent

    var guideName: String {
        switch self {
        case .alignmentRect: "alignmentRect"
        case .margins: "layoutMarginsGuide"
        case .safeArea: "safeAreaLayoutGuide"
        case .readableContent: "readableContentGuide"
        case .keyboard: "keyboardLayoutGuide"
        case .scrollFrame: "frameLayoutGuide"
        case .scrollContent: "contentLayoutGuide"
        }
    }

    /// How far it lies inside the view's bounds, where the view is now.
    @MainActor
    func insets(in view: UIView) -> UIEdgeInsets {
        switch self {
        case .alignmentRect: return view.alignmentRectInsets
        case .scrollFrame, .scrollContent: return .zero
        case .margins: return view.layoutMargins
        case .safeArea: return view.safeAreaInsets
        case .keyboard:
            let height: CGFloat = view.keyboardLayoutGuide.usesBottomSafeArea ? view.safeAreaInsets.bottom : 0
            return UIEdgeInsets(top: view.bounds.height - height, left: 0, bottom: 0, right: 0)
        case .readableContent:
            let container = Container(
                size: view.bounds.size, safeArea: .zero, layoutMargins: view.layoutMargins.lowered,
                readableWidth: view.host.variant.container.readableWidth)
            return UIEdgeInsets(container.insets(to: .readableContent))
        }
    }
}
