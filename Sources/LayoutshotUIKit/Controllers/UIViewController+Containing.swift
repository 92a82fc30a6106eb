import Foundation
import LayoutshotLayout

extension UIViewController {
    /// The nearest parent of a kind.
    func ancestor<Kind: UIViewController>() -> Kind? { parent.flatMap { $0 as? Kind ?? $0.ancestor() } }

    /// Makes `controllers` the children, and tells those that come and go before and after `showing`.
    func replaceChildren(by controllers: [UIViewController], showing: () -> Void) {
        guard Set(controllers).count == controllers.count, !controllers.contains(self) else {
            return Host.current.fail(
                LayoutshotError(
                    .invalidLayout, "a \(type(of: self)) was given the same controller twice, or itself",
                    hint: "UIKit raises an exception here too"))
        }
        let leaving: [UIViewController] = children.filter { !controllers.contains($0) }
        let arriving: [UIViewController] = controllers.filter { $0.parent !== self }
        for child in leaving { child.willMove(toParent: nil) }
        for child in arriving { addChild(child) }
        children = controllers
        showing()
        for child in leaving { child.removeFromParent() }
        for child in arriving { child.didMove(toParent: self) }
    }

    func recordPresentation(of controller: UIViewController) {
        Host.current.warnOfNoEffect(
            "presenting a \(type(of: controller))", hint: "it is not drawn; show that controller in a scene of its own")
        presentedViewController = controller
        controller.presentingViewController = self
    }

    func recordDismissal() {
        guard let presented = presentedViewController else {
            return (presentingViewController ?? parent)?.recordDismissal() ?? ()
        }
        presented.presentingViewController = nil
        presentedViewController = nil
    }
}
