import Layoutshot
import LayoutshotPixels
import LayoutshotUIKit

extension Device {
    /// 300 x 400 at 2x.
    static let small = Device(width: 300, height: 400)
}

extension Scene {
    /// The opaque colour at a point of the picture, as 0xRRGGBB.
    func colors(at offset: Offset? = nil) throws -> (_ x: Int, _ y: Int) -> UInt32 {
        let bitmap = try Bitmap(decoding: render(.png, at: offset).data)
        return { x, y in bitmap[2 * x, 2 * y] & 0xFF_FFFF }
    }

    /// A flow layout of rows, 100 high, whose cells come from `configure`.
    @MainActor
    static func rows<Cell: UICollectionViewCell>(
        _ count: Int, of: Cell.Type? = nil,
        layout: @autoclosure @escaping @MainActor () -> UICollectionViewLayout = .rows(),
        configure: @escaping @MainActor (Cell, Int) -> Void
    ) -> Scene {
        Scene(device: .small, collectionView: { .showing(count, in: layout(), configure: configure) })
    }
}

extension UICollectionViewLayout {
    static func rows(_ layout: UICollectionViewFlowLayout = UICollectionViewFlowLayout()) -> UICollectionViewLayout {
        layout.itemSize = CGSize(width: 200, height: 100)
        layout.minimumLineSpacing = 0
        return layout
    }

    static func selfSizingRows() -> UICollectionViewLayout {
        let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
        let group = NSCollectionLayoutGroup.horizontal(layoutSize: size, subitems: [.init(layoutSize: size)])
        return UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection(group: group))
    }
}

extension UICollectionView {
    static func showing<Cell: UICollectionViewCell>(
        _ count: Int, in layout: UICollectionViewLayout, configure: @escaping @MainActor (Cell, Int) -> Void
    ) -> UICollectionView {
        let view = UICollectionView(frame: .zero, collectionViewLayout: layout)
        view.register(Cell.self, forCellWithReuseIdentifier: "cell")
        view.dataSource = view.keep(
            CellSource(count) { view, path in
                let cell = view.dequeueReusableCell(withReuseIdentifier: "cell", for: path) as! Cell
                configure(cell, path.item)
                return cell
            })
        return view
    }
}

final class CellSource: NSObject, UICollectionViewDataSource {
    var count: Int
    let make: @MainActor (UICollectionView, IndexPath) -> UICollectionViewCell

    init(_ count: Int, make: @escaping @MainActor (UICollectionView, IndexPath) -> UICollectionViewCell) {
        self.count = count
        self.make = make
    }

    func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { count }

    func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        make(view, path)
    }
}

/// A controller that a test fills in `viewDidLoad`.
final class BuiltController: UIViewController {
    var build: (UIView) -> Void = { _ in }

    convenience init(_ build: @escaping (UIView) -> Void) {
        self.init()
        self.build = build
    }

    override func viewDidLoad() { build(view) }
}

extension UIView {
    @discardableResult
    func addBox(_ color: UIColor, _ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> UIView {
        let box = UIView(frame: CGRect(x: x, y: y, width: width, height: height))
        box.backgroundColor = color
        addSubview(box)
        return box
    }
}
