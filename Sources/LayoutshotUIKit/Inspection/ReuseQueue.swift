import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The views that have left a collection view's screen and wait to be dequeued again. Only lint has one.
@MainActor
final class ReuseQueue {
    /// By class.
    private(set) var counts: [String: ReuseCount] = [:]
    /// False in the scroll that supplies the new views to compare with, which must otherwise take the same steps.
    private let reuses: Bool
    private var waiting: [ReuseKey: [UICollectionReusableView]] = [:]
    private var previous: [ObjectIdentifier: ElementID] = [:]

    init(reuses: Bool, shown: some Collection<UICollectionReusableView>) {
        self.reuses = reuses
        shown.forEach(noteNew)
    }

    func enqueue(_ view: UICollectionReusableView) {
        guard reuses, let key = view.reuseKey, view.applied?.element.id.category != .decoration else { return }
        waiting[key, default: []].append(view)
    }

    /// The view that left last, reset as far as UIKit resets one and prepared for reuse.
    func dequeue<View: UICollectionReusableView>(_ key: ReuseKey) -> View? {
        guard let view = waiting[key]?.popLast() as? View else { return nil }
        previous[ObjectIdentifier(view)] = view.applied?.element.id
        count(view) { $0.reused += 1 }
        if let cell = view as? UICollectionViewCell {
            if cell.isHighlighted { cell.isHighlighted = false }
            if cell.isSelected { cell.isSelected = false }
            cell.givenState = ElementState()
            cell.setNeedsUpdateConfiguration()
        }
        view.prepareForReuse()
        // Without attributes it takes the next ones whole.
        view.applied = nil
        view.isHidden = false
        view.setNeedsLayout()
        return view
    }

    func noteNew(_ view: UICollectionReusableView) {
        previous[ObjectIdentifier(view)] = nil
        if view.applied?.element.id.category != .decoration { count(view) { $0.created += 1 } }
    }

    func previousElement(of view: UICollectionReusableView) -> ElementID? { previous[ObjectIdentifier(view)] }

    /// Makes the app's next random numbers depend on the element alone, and not on how many views have been made.
    ///
    /// - Parameter id: Nil for the numbers with which every view is initialized.
    func restartRandomNumbers(for id: ElementID?, isDequeued: Bool = false) {
        Host.current.app.restart(seed: AppState.seed(for: id.map { "\($0) \(isDequeued)" } ?? ""))
    }

    private func count(_ view: UICollectionReusableView, _ change: (inout ReuseCount) -> Void) {
        let name = String(describing: type(of: view))
        change(&counts[name, default: ReuseCount(className: name, isCell: view is UICollectionViewCell)])
    }
}
