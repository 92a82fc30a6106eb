import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// Flattens a laid-out tree of views to one drawing.
@MainActor
enum ViewPainter {
    /// Draws `view` at its bounds. Its frame, transform and alpha are for whoever places the drawing.
    static func look(of view: UIView, size: CGSize, scale: CGFloat, skipping: (UIView) -> Bool = { _ in false }) throws
        -> ElementLook
    {
        let context = PaintingContext(scale: scale)
        let background: [Command] =
            view.backgroundColor.map { [.fill(Path(rectangle: view.bounds), .solid(view.resolve($0)))] } ?? []
        return ElementLook(drawing: Drawing(try background + view.paintContent(in: context)), texts: context.texts)
    }
}
