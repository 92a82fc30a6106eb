import Foundation
import LayoutshotLayout

extension DiagnosticRule {
    static let uikitDequeue: Self = .init("uikit-dequeue")
}

/// Gets the view for an element from a collection view's data source, and makes what that dequeues.
///
/// Every view is a new one, so that a picture does not depend on what was shown before it. Only lint reuses them.
@MainActor
final class ViewFactory {
    /// The element that the data source is being asked for.
    private struct Request {
        let element: ScreenElement
        let attributes: UICollectionViewLayoutAttributes
        /// Whether the view is to be shown. One that is only measured is always new.
        let isShown: Bool
    }

    var sources: [ReuseKey: ViewSource] = [:]
    /// Nil except in the scrolls that lint compares.
    var queue: ReuseQueue?
    private unowned let view: UICollectionView
    private var request: Request?

    init(view: UICollectionView) { self.view = view }

    /// A configured view, which is a subview of the collection view and has been given its attributes.
    func makeView(for element: ScreenElement, attributes: UICollectionViewLayoutAttributes, isShown: Bool) throws
        -> UICollectionReusableView
    {
        // Cells are reused on a phone, so a data source reaches the others by asking for them, not by holding them.
        defer { view.host.viewsMayHaveChanged(includingCells: view.elementViews.hasBeenAskedForViews) }
        let outer: Request? = request
        request = Request(element: element, attributes: attributes, isShown: isShown)
        defer { request = outer }
        queue?.restartRandomNumbers(for: element.id)
        let made: UICollectionReusableView = try ask(for: element.attributes, attributes: attributes)
        guard made.applied != nil else {
            throw LayoutshotError(
                .uikitDequeue, "the data source's \(type(of: made)) for \(element.id) was not dequeued",
                hint: "UIKit raises an exception here too; get it from the collection view's dequeue methods")
        }
        (made as? UICollectionViewCell)?.configurations.updateIfNeeded()
        return made
    }

    /// - Parameter source: Nil for what is registered under `key`.
    func dequeue<View: UICollectionReusableView>(_: View.Type, for key: ReuseKey, from source: ViewSource? = nil)
        -> View
    {
        let queue: ReuseQueue? = request?.isShown == true ? queue : nil
        queue?.restartRandomNumbers(for: nil)
        let reused: View? = queue?.dequeue(key)
        let made: View = reused ?? makeNew(for: key, from: source)
        queue?.restartRandomNumbers(for: request?.element.id, isDequeued: true)
        if let request {
            view.addSubview(made)
            made.take(request.element, attributes: request.attributes, in: view)
        }
        if reused == nil { queue?.noteNew(made) }
        return made
    }

    private func makeNew<View: UICollectionReusableView>(for key: ReuseKey, from source: ViewSource?) -> View {
        let frame: CGRect = request?.element.frame ?? .zero
        let made: View
        do {
            made = try instantiate(source ?? registeredSource(for: key), frame: frame)
        } catch {
            made = View._make(frame: frame)
            // The app's next line is often a forced cast, whose trap would hide the cause.
            if view.host.runsCells { view.host.fail(error, printing: true) }
        }
        made.reuseKey = key
        return made
    }

    private func ask(for element: LayoutElement, attributes: UICollectionViewLayoutAttributes) throws
        -> UICollectionReusableView
    {
        let kind: String = attributes.representedElementKind ?? ""
        let path: IndexPath =
            element.contentItem == element.id.item
            ? view.dataSourcePath(of: attributes.indexPath) : attributes.indexPath
        let answer: UICollectionReusableView?
        switch element.id.category {
        case .cell:
            answer = view.answer { view.dataSource?.collectionView(view, cellForItemAt: path) }
        case .supplementary:
            answer = view.answer {
                view.dataSource?.collectionView(view, viewForSupplementaryElementOfKind: kind, at: path)
            }
        case .decoration:
            let source: ViewSource? =
                view.collectionViewLayout.decorationSources[kind]
                ?? element.list.map { _ in .type(ListDecorationView.self) }
            answer = source.map {
                dequeue(UICollectionReusableView.self, for: ReuseKey(kind: kind, identifier: kind), from: $0)
            }
        }
        if let answer { return answer }
        let hint: String =
            switch element.id.category {
            case .cell: "implement collectionView(_:cellForItemAt:), or return a cell from the cell provider"
            case .supplementary:
                "implement viewForSupplementaryElementOfKind, or return a view from supplementaryViewProvider"
            case .decoration: "call register(_:forDecorationViewOfKind: \"\(kind)\") on the layout"
            }
        throw LayoutshotError(.uikitDequeue, "there is no view for \(element.id)", hint: hint)
    }

    private func registeredSource(for key: ReuseKey) throws -> ViewSource {
        if let source = sources[key] { return source }
        let others: [String] = sources.keys.filter { $0.kind == key.kind }.map(\.identifier).sorted()
        let what: String = key.kind.map { "view of kind '\($0)'" } ?? "cell"
        throw LayoutshotError(
            .uikitDequeue, "no \(what) is registered for the identifier '\(key.identifier)'",
            hint: Suggestion.hint(for: key.identifier, among: others)
                ?? "register its class or nib; for a storyboard's cell, UINib(prototype:inStoryboard:)")
    }

    private func instantiate<View: UICollectionReusableView>(_ source: ViewSource, frame: CGRect) throws -> View {
        switch source {
        case .type(let type):
            if let type = type as? View.Type { return type._make(frame: frame) }
            throw LayoutshotError(.uikitDequeue, "the registered class \(type) is not a \(View.self)")
        case .nib(let nib):
            let objects: [Any] = nib.instantiate(withOwner: nil, options: nil)
            if let made = objects.lazy.compactMap({ $0 as? View }).first { return made }
            throw LayoutshotError(
                .uikitDequeue, "the registered nib has no \(View.self) at its top level",
                hint: "check the custom class of its first view")
        }
    }
}
