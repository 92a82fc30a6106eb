import Foundation
import LayoutshotCells
import LayoutshotDisplay

// What several controls draw.
extension UIView {
    /// Whether controls take the shapes of iOS 26.
    var isModern: Bool { traitCollection.traits.systemVersion >= 26 }

    func capsule(_ box: CGRect, _ color: UIColor) -> Command {
        .fill(Path(rounded: box, radius: min(box.width, box.height) / 2), .solid(resolve(color)))
    }

    /// A raised handle with its shadow.
    func knob(_ box: CGRect, _ color: UIColor, radius: CGFloat = .infinity) -> [Command] {
        let shadow = Path(rounded: box.offsetBy(dx: 0, dy: 2), radius: radius)
        return [
            .shadow(shadow, RGBA.black.faded(to: 0.16 * resolve(color).alpha), blur: 6),
            .fill(Path(rounded: box, radius: radius), .solid(resolve(color))),
        ]
    }

    /// `image` stretched to `box`, and as a template in `tint`.
    func picture(_ image: UIImage, in box: CGRect, tint: UIColor = .tintColor) -> [Command] {
        image.resolved(for: traitCollection).commands(in: box, tint: resolve(tint))
    }

    /// `image` at its own size in the middle of `box`.
    func picture(_ image: UIImage, centeredIn box: CGRect, tint: UIColor = .tintColor) -> [Command] {
        picture(image, in: box.placing(image.resolved(for: traitCollection).size), tint: tint)
    }
}

extension UIControl {
    /// `commands`, faded while the control is disabled.
    func fadedIfDisabled(_ commands: [Command]) -> [Command] {
        isEnabled ? commands : [.group(commands, clip: nil, opacity: 0.5)]
    }
}
