import UIKit

@objc public protocol GridDelegate {
    @objc optional func columns(in section: Int) -> Int
    @objc optional func size(
        _ grid: Int,  // A comment inside a signature.
        row: Int
    ) -> CGSize
    @objc optional func gridDidChange(_ grid: Int)
}

final class Grid {
    weak var delegate: GridDelegate?
    var onChange: ((Int) -> Int)?

    var columns: Int { delegate?.columns?(in: 3) ?? -1 }
    var height: CGFloat? { delegate?.size?(0, row: 2).height }
    var hasColumns: Bool { (delegate as? NSObject)?.responds(to: #selector(GridDelegate.columns(in:))) == true }

    func change() -> Int? {
        delegate?.gridDidChange?(7)
        if let columns = self.delegate?.columns?(in: 1) { return columns }
        return onChange?(5)
    }
}

final class Silent: NSObject, GridDelegate, UICollectionViewDelegateFlowLayout {}

final class Talkative: NSObject, GridDelegate, UICollectionViewDelegateFlowLayout {
    var heard: [Int] = []

    func columns(in section: Int) -> Int { section * 2 }
    func size(_ grid: Int, row: Int) -> CGSize { CGSize(width: 1, height: row * 10) }
    func gridDidChange(_ grid: Int) { heard.append(grid) }
    func scrollViewDidScroll(_ scrollView: UIScrollView) { heard.append(0) }

    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath)
        -> CGSize
    {
        CGSize(width: 30, height: 40)
    }
}

@MainActor
func askedWidth(of delegate: UICollectionViewDelegateFlowLayout?) -> CGFloat? {
    let view = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    delegate?.scrollViewDidScroll?(view)
    return delegate?.collectionView?(view, layout: view.collectionViewLayout, sizeForItemAt: [0, 0]).width
}

class Parent: NSObject, GridDelegate, UICollectionViewDelegateFlowLayout {}

final class Child: Parent {
    func columns(in section: Int) -> Int { 4 }
}

extension Child {
    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath)
        -> CGSize
    {
        CGSize(width: 7, height: 7)
    }
}
