import Foundation
import LayoutshotLayout
import LayoutshotMotion

/// A screen with no collection view: its view is the only element, and nothing scrolls.
struct WholeViewPlacement: ObservingPlacement {
    let contentSize: CGSize
    let host: Host
    /// Nil in a scene of one view, which is made afresh for each size.
    let window: UIWindow?

    var runsApp: Bool { window != nil }

    func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
        [LayoutElement(.cell(section: 0, item: 0), frame: CGRect(origin: .zero, size: contentSize))]
    }

    func observe(_ event: MotionEvent) {}
}
