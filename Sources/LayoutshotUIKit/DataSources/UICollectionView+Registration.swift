import Foundation

/// Lets a data source's methods that make views compile. Those methods are never called.
extension UICollectionView {
    public struct CellRegistration<Cell: UICollectionViewCell, Item> {
        public typealias Handler = (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void

        public init(handler: @escaping Handler) {}
    }

    public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
        public typealias Handler = (_ view: Supplementary, _ elementKind: String, _ indexPath: IndexPath) -> Void

        public init(elementKind: String, handler: @escaping Handler) {}
    }

    public func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        warnOfViews("register")
    }
    public func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) { warnOfViews("register") }

    public func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
        warnOfViews("register")
    }

    public func register(_ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String)
    {
        warnOfViews("register")
    }

    public func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    {
        warnOfViews("dequeueReusableCell")
        return UICollectionViewCell()
    }

    public func dequeueConfiguredReusableCell<Cell, Item>(
        using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
    ) -> UICollectionViewCell {
        dequeueReusableCell(withReuseIdentifier: "", for: indexPath)
    }

    public func dequeueReusableSupplementaryView(
        ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> UICollectionReusableView {
        warnOfViews("dequeueReusableSupplementaryView")
        return UICollectionReusableView()
    }

    public func dequeueConfiguredReusableSupplementary<Supplementary>(
        using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
    ) -> UICollectionReusableView {
        dequeueReusableSupplementaryView(ofKind: "", withReuseIdentifier: "", for: indexPath)
    }

    private func warnOfViews(_ member: String) {
        host.warnOfNoEffect("UICollectionView.\(member)", hint: Self.templateHint)
    }
}
