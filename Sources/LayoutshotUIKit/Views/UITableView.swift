import Foundation

/// Only for the constant that list-like layouts borrow. There are no table views here.
public enum UITableView {
    public static let automaticDimension: CGFloat = -1
}
