import Foundation
import LayoutshotCells
import LayoutshotLayout

/// Lets lint look into an app's own views. The renderer of a scene that has them conforms.
package protocol ViewInspector: AnyObject {
    /// Whether the elements are a collection view's, and so can be reused.
    var dequeuesViews: Bool { get }

    /// The element's views as they are now, laid out.
    func tree(of element: LayoutElement, state: ElementState) throws -> ViewTree

    /// The conflicts and ambiguities of every view that has been laid out so far.
    func constraintProblems() -> [ConstraintProblem]

    /// Begins a scroll whose views are to be compared with those of another. The scene is fit for nothing else afterwards.
    ///
    /// - Parameter reusing: Whether a view that leaves the screen serves a later element, as on a phone.
    func beginComparedScroll(reusing: Bool) throws

    /// The element that the view of `id` showed before; nil if the view is new.
    func previousElement(inViewOf id: ElementID) throws -> ElementID?

    /// Since the compared scroll began, with the views that were on screen then. In order of class names.
    func reuseCounts() throws -> [ReuseCount]
}

/// Constraints that conflict, or that leave a view's place open.
package struct ConstraintProblem: Hashable {
    package let diagnostic: Diagnostic
    /// The name of the view that it is about.
    package let view: String
    /// The class of the cell or header that holds the view, or else of the outermost view that was solved.
    package let owner: String
    /// Nil outside the main collection view's elements.
    package let element: ElementID?
    /// That element's frame in the content.
    package let frame: CGRect?

    package init(diagnostic: Diagnostic, view: String, owner: String, element: LayoutElement?) {
        self.diagnostic = diagnostic
        self.view = view
        self.owner = owner
        self.element = element?.id
        frame = element?.frame
    }

    /// The same problem, for a view that lies in none of the scene's elements.
    package var withoutElement: ConstraintProblem {
        ConstraintProblem(diagnostic: diagnostic, view: view, owner: owner, element: nil)
    }
}

/// How a scroll came by its views of one class.
public struct ReuseCount: Hashable, Sendable {
    /// The name of the class, without the module.
    public let className: String
    /// Whether the views are cells. If not, they are headers, footers or other supplementary views.
    public let isCell: Bool
    /// How many were made.
    public package(set) var created: Int = 0
    /// How often one that had left the screen was dequeued again.
    public package(set) var reused: Int = 0

    package init(className: String, isCell: Bool) {
        self.className = className
        self.isCell = isCell
    }
}

extension LaidOutScene {
    /// Nil where templates draw the elements.
    package var viewInspector: (any ViewInspector)? { cells as? any ViewInspector }

    /// The views of an element, selected as the scene has it; nil where templates draw the elements.
    package func viewTree(of element: LayoutElement) throws -> ViewTree? {
        try viewInspector?.tree(of: element, state: state(of: element, in: scene.selection))
    }
}
