import Foundation
import LayoutshotLayout

/// Gives the collection view its counts and its views. Templates can draw the cells, so `cellForItemAt` is optional.
@preconcurrency @MainActor
public protocol UICollectionViewDataSource: NSObjectProtocol {
    func numberOfSections(in collectionView: UICollectionView) -> Int
    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView
    func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool
    func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath)
    func indexTitles(for collectionView: UICollectionView) -> [String]?
}

extension UICollectionViewDataSource {
    /// Makes `dataSource.numberOfSections?(in:)` compile without Objective-C's optional methods.
    public var numberOfSections: _OptionalSectionCount? { _OptionalSectionCount(dataSource: self) }

    public func numberOfSections(in collectionView: UICollectionView) -> Int { collectionView.standIn(1) }

    public func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
        view.standIn(UICollectionViewCell())
    }

    public func collectionView(
        _ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
        view.standIn(UICollectionReusableView())
    }

    public func collectionView(_ view: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        view.standIn(false)
    }
    public func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
        view.standIn(())
    }
    public func indexTitles(for collectionView: UICollectionView) -> [String]? { nil }

    func checkedCounts(in view: UICollectionView) throws -> [Int] {
        let sections: Int = view.answer { numberOfSections(in: view) } ?? 1
        guard (0...LayoutLimits.sections).contains(sections) else {
            throw LayoutshotError(
                .limit, "the data source has \(sections) sections",
                hint: "the limits are 0 and \(LayoutLimits.sections)")
        }
        let counts: [Int] = (0..<sections).map { collectionView(view, numberOfItemsInSection: $0) }
        try LayoutContext(container: view.host.variant.container, itemCounts: counts).validate()
        return counts
    }
}

/// Plain counts.
final class CountedDataSource: NSObject, UICollectionViewDataSource {
    var counts: [Int]

    init(counts: [Int]) { self.counts = counts }

    func numberOfSections(in collectionView: UICollectionView) -> Int { counts.count }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        counts.indices.contains(section) ? counts[section] : 0
    }
}
