import Foundation
import Layoutshot
import LayoutshotUIKit
import TestSupport
import Testing

/// A snapshot of an app's own cells names the subview that changed.
@MainActor
struct SubviewFailureTests {
    private struct Product: Hashable {
        let token = UUID()
        var id: String
        var price = "$24.00"
        var top: CGFloat = 10
        var isOnSale = false
    }

    private final class ProductCell: UICollectionViewCell {
        let priceLabel = UILabel()
        let saleBadge = UIView(frame: CGRect(x: 150, y: 10, width: 20, height: 20))

        func show(_ product: Product) {
            priceLabel.frame = CGRect(x: 10, y: product.top, width: 100, height: 24)
            priceLabel.text = product.price
            saleBadge.backgroundColor = .red
            saleBadge.isHidden = !product.isOnSale
            contentView.addSubview(priceLabel)
            contentView.addSubview(saleBadge)
        }
    }

    private func scene(_ products: [Product], button: UIColor = .green) -> Scene {
        var scene = Scene(
            device: .small,
            viewController: {
                BuiltController { root in
                    let view = UICollectionView(frame: root.bounds, collectionViewLayout: .rows())
                    let cells = UICollectionView.CellRegistration<ProductCell, Product> { cell, _, product in
                        cell.show(product)
                    }
                    let source = view.keep(
                        UICollectionViewDiffableDataSource<String, Product>(collectionView: view) {
                            $0.dequeueConfiguredReusableCell(using: cells, for: $1, item: $2)
                        })
                    var snapshot = NSDiffableDataSourceSnapshot<String, Product>()
                    snapshot.appendSections(["feed"])
                    snapshot.appendItems(products)
                    source.apply(snapshot, animatingDifferences: false)
                    root.addSubview(view)
                    root.addBox(button, 200, 120, 40, 40).accessibilityIdentifier = "addButton"
                }
            })
        scene.snapshots = [SnapshotMatrix(offsets: [.top], scale: 1)]
        return scene
    }

    private func messages(_ changed: Product..., button: UIColor = .green) throws -> [String] {
        let folder = try ScratchFolder()
        var options = SnapshotOptions(snapshotsFolder: folder["references"].path, reportFolder: folder["report"].path)
        options.environment = [:]
        _ = try scene([Product(id: "sku-1"), Product(id: "sku-12")]).verifySnapshots(named: "shop", options: options)
        let after = scene([Product(id: "sku-1")] + changed, button: button)
        return try after.verifySnapshots(named: "shop", options: options).results[0].messages
    }

    @Test func aLabelThatMovedAndHasAnotherText() throws {
        #expect(
            try messages(Product(id: "sku-12", price: "$25.00", top: 14)).dropLast() == [
                "item 'sku-12': `priceLabel` moved 4 pt down; its text changed from '$24.00' to '$25.00'"
            ])
    }

    @Test func aLabelThatOnlyMoved() throws {
        #expect(try messages(Product(id: "sku-12", top: 6)).dropLast() == ["item 'sku-12': `priceLabel` moved 4 pt up"])
    }

    @Test func aViewThatWasHidden() throws {
        #expect(
            try messages(Product(id: "sku-12", isOnSale: true)).dropLast() == [
                "item 'sku-12': `saleBadge` is no longer hidden"
            ])
    }

    @Test func anItemOfADiffableDataSource() throws {
        #expect(try messages(Product(id: "sku-5"), Product(id: "sku-12")).first == "'sku-5' was inserted in 'feed'")
    }

    @Test func aViewOverTheCells() throws {
        #expect(
            try messages(Product(id: "sku-12"), button: .blue).dropLast() == [
                "the screen: the backgroundColor of `addButton` changed from #00ff00 to #0000ff"
            ])
    }
}
