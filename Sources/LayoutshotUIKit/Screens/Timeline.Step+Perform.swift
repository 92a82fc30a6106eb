import Foundation
import LayoutshotLayout
import LayoutshotMotion

extension Timeline.Step {
    /// Runs your own code in a scene of an app's controller or collection view. What it changes is animated as UIKit
    /// would, and the step lasts for as long as that takes.
    ///
    ///     .perform { (inbox: InboxController) in inbox.archiveFirstMessage() }
    ///
    /// - Parameter work: Is given the first object of its parameter's type among the main collection view, its data
    ///   source, delegate and layout, and the window's controllers and views. A timeline may be played more than once,
    ///   each time on a fresh screen.
    public static func perform<Target>(_ work: @escaping @MainActor @Sendable (Target) throws -> Void) -> Self {
        let run: @MainActor @Sendable ([Any?]) throws -> Void = { candidates in
            guard let target = candidates.lazy.compactMap(\.self).compactMap({ $0 as? Target }).first else {
                throw LayoutshotError(
                    .invalidUpdate, "the screen has no \(Target.self) for the `perform` step",
                    hint: "give the closure's parameter the type of a controller, a view or the data source")
            }
            try work(target)
        }
        return Self(
            .perform { placement in
                let driven: DrivenPlacement? = placement as? DrivenPlacement
                let whole: WholeViewPlacement? = placement as? WholeViewPlacement
                try (driven?.host ?? whole?.host)?.run { [view = driven?.view, window = whole?.window] in
                    let views: [UIView] = (view?.window ?? window)?.viewsInTree ?? []
                    let own: [Any?] = [view, view?.dataSource, view?.delegate, view?.collectionViewLayout]
                    try run(own + views.map { $0.controller } + views)
                }
            })
    }
}
