import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

/// What stands for an image that cannot be shown: a crossed magenta box, which nobody takes for the app's own.
enum MissingImage {
    static func commands(in box: CGRect) -> [Command] {
        let magenta = RGBA(255, 0, 200)
        let corners: [CGPoint] = box.insetBy(dx: min(0.5, box.width / 2), dy: min(0.5, box.height / 2)).corners
        let lines: [[CGPoint]] = [corners + [corners[0], corners[2]], [corners[1], corners[3]]]
        return [
            .fill(Path(rectangle: box), .solid(magenta.faded(to: 0.15))),
            .stroke(Path(lines.flatMap { Path(through: $0).segments }), .solid(magenta), width: 1),
        ]
    }
}

extension DiagnosticRule {
    static let missingAsset: Self = .init("missing-asset")
}

extension Host {
    /// Reports why an image cannot be read, and what happens instead.
    func warn(aboutImage error: any Error, outcome: String) {
        let cause: Diagnostic? = (error as? LayoutshotError)?.diagnostics.first
        warn(
            .unreadableImage, "\(cause?.message ?? "\(error)"), so \(outcome)",
            hint: cause?.hint ?? "export the image again")
    }
}
