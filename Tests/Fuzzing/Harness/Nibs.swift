import Foundation
import LayoutshotScene
import LayoutshotUIKit

/// Makes the views of a xib, then fits them and lays them out, which fuzzes the constraint solver too.
func layOut(nib bytes: [UInt8]) throws {
    try Scene().runUIKit {
        for case let view as UIView in UINib(data: Data(bytes), bundle: nil).instantiate(withOwner: nil) {
            _ = view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
            view.layoutIfNeeded()
        }
    }
}
