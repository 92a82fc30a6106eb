import Foundation
import LayoutshotLayout

/// Where a collection view's views of one kind come from.
enum ViewSource {
    case type(AnyClass)
    case nib(UINib)
}

/// What a class or a nib is registered under.
struct ReuseKey: Hashable {
    /// Nil for cells.
    let kind: String?
    let identifier: String
}

extension UICollectionView {
    public struct CellRegistration<Cell: UICollectionViewCell, Item> {
        public typealias Handler = (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void

        let source: ViewSource
        let identifier: String = UUID().uuidString
        let handler: Handler

        public init(handler: @escaping Handler) {
            source = .type(Cell.self)
            self.handler = handler
        }

        public init(cellNib: UINib, handler: @escaping Handler) {
            source = .nib(cellNib)
            self.handler = handler
        }
    }

    public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
        public typealias Handler = (_ view: Supplementary, _ elementKind: String, _ indexPath: IndexPath) -> Void

        let source: ViewSource
        let identifier: String = UUID().uuidString
        let elementKind: String
        let handler: Handler

        public init(elementKind: String, handler: @escaping Handler) {
            source = .type(Supplementary.self)
            self.elementKind = elementKind
            self.handler = handler
        }

        public init(supplementaryNib: UINib, elementKind: String, handler: @escaping Handler) {
            source = .nib(supplementaryNib)
            self.elementKind = elementKind
            self.handler = handler
        }
    }

    public func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        register(cellClass.map(ViewSource.type), for: ReuseKey(kind: nil, identifier: identifier))
    }

    public func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
        register(nib.map(ViewSource.nib), for: ReuseKey(kind: nil, identifier: identifier))
    }

    public func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
        register(viewClass.map(ViewSource.type), for: ReuseKey(kind: kind, identifier: identifier))
    }

    public func register(_ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String)
    {
        register(nib.map(ViewSource.nib), for: ReuseKey(kind: kind, identifier: identifier))
    }

    public func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    {
        warnOfTemplates("dequeueReusableCell")
        return viewFactory.dequeue(UICollectionViewCell.self, for: ReuseKey(kind: nil, identifier: identifier))
    }

    public func dequeueConfiguredReusableCell<Cell, Item>(
        using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
    ) -> Cell {
        warnOfTemplates("dequeueReusableCell")
        let key = ReuseKey(kind: nil, identifier: registration.identifier)
        let cell: Cell = viewFactory.dequeue(Cell.self, for: key, from: registration.source)
        if let item { registration.handler(cell, indexPath, item) }
        return cell
    }

    public func dequeueReusableSupplementaryView(
        ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> UICollectionReusableView {
        warnOfTemplates("dequeueReusableSupplementaryView")
        return viewFactory.dequeue(
            UICollectionReusableView.self, for: ReuseKey(kind: elementKind, identifier: identifier))
    }

    public func dequeueConfiguredReusableSupplementary<Supplementary>(
        using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
    ) -> Supplementary {
        warnOfTemplates("dequeueReusableSupplementaryView")
        let key = ReuseKey(kind: registration.elementKind, identifier: registration.identifier)
        let view: Supplementary = viewFactory.dequeue(Supplementary.self, for: key, from: registration.source)
        registration.handler(view, registration.elementKind, indexPath)
        return view
    }

    private func register(_ source: ViewSource?, for key: ReuseKey) {
        warnOfTemplates("register")
        viewFactory.sources[key] = source
    }

    private func warnOfTemplates(_ member: String) {
        guard !host.runsCells else { return }
        host.warnOfNoEffect(
            "UICollectionView.\(member)",
            hint: "templates draw this scene's cells; Scene(collectionView:) draws the data source's")
    }
}
