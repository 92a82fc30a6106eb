import Layoutshot
import LayoutshotPixels
import LayoutshotUIKit

/// A list of an app's own cells on a device 375 wide at 2x, which keeps the cells for a test to look at.
@MainActor
final class ListScreen {
    var list: UICollectionLayoutListConfiguration
    var tree: NSDiffableDataSourceSectionSnapshot<Int> = .init()
    var change: (inout Scene) -> Void = { _ in }
    var prepare: (UICollectionView) -> Void = { _ in }
    private(set) var cells: [Int: UICollectionViewListCell] = [:]
    private let configure: (UICollectionViewListCell, inout UIListContentConfiguration, Int) -> Void

    /// Each cell starts with the default content, and the text "Row".
    init(
        _ appearance: UICollectionLayoutListConfiguration.Appearance = .plain, count: Int = 1,
        configure: @escaping (UICollectionViewListCell, inout UIListContentConfiguration, Int) -> Void = { _, _, _ in }
    ) {
        list = UICollectionLayoutListConfiguration(appearance: appearance)
        tree.append(Array(0..<count))
        self.configure = configure
    }

    var scene: Scene { Scene(device: Device(width: 375, height: 400), collectionView: makeView).with(change) }

    /// Draws the list, and returns a cell as it was drawn.
    func cell(_ item: Int = 0) throws -> UICollectionViewListCell {
        if cells.isEmpty { _ = try scene.render(.svg) }
        guard let cell = cells[item] else { throw LayoutshotError("test", "item \(item) has no cell") }
        return cell
    }

    /// The opaque colour at a point of the picture, as 0xRRGGBB.
    func colors() throws -> (_ x: Int, _ y: Int) -> UInt32 {
        let bitmap = try Bitmap(decoding: scene.render(.png).data)
        return { x, y in bitmap[2 * x, 2 * y] & 0xFF_FFFF }
    }

    private func makeView() -> UICollectionView {
        let view = UICollectionView(
            frame: .zero, collectionViewLayout: UICollectionViewCompositionalLayout.list(using: list))
        let registration = UICollectionView.CellRegistration<UICollectionViewListCell, Int> { [self] cell, _, item in
            var content = cell.defaultContentConfiguration()
            content.text = "Row"
            configure(cell, &content, item)
            if cell.contentView.subviews.isEmpty { cell.contentConfiguration = content }
            cells[item] = cell
        }
        let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: view) {
            $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
        }
        view.keep(source).apply(tree, to: 0)
        prepare(view)
        return view
    }
}

extension UIView {
    /// The frame in this view of the descendant with an identifier; null if it has none.
    func part(_ name: String) -> CGRect {
        func find(in view: UIView) -> UIView? {
            view.accessibilityIdentifier == name ? view : view.subviews.lazy.compactMap(find).first
        }
        return find(in: self).map { $0.convert($0.bounds, to: self) } ?? .null
    }
}
